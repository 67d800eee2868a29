import { constants, inflateSync } from 'node:zlib';
import { MAX_CONTAINER_BYTES, MAX_DOCUMENT_BYTES, tooLarge } from '../limits.js';

const DICTIONARY_BYTES = 2048;
/** Streams that are never unpacked in the search for text. */
const NOT_READ = /\/Subtype\s*\/Image|\/Type\s*\/EmbeddedFile/;

/** Unpacks every layer of compression, and gives back as it is what has none. */
function inflated(stream: Buffer): Buffer {
  try {
    const bytes = inflateSync(stream, { maxOutputLength: MAX_DOCUMENT_BYTES, finishFlush: constants.Z_SYNC_FLUSH });
    return bytes.length > stream.length ? inflated(bytes) : bytes;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw tooLarge('the unpacked document');
    return stream;
  }
}

/** The bytes in the literal strings of a page's drawing commands: nearly always no more than its text. */
function textBytes(stream: Buffer): number {
  if (stream.includes(0) || !stream.includes('BT')) return 0;
  let count = 0;
  for (const [literal] of stream.toString('latin1').matchAll(/\([^()\\]+\)/g)) count += literal.length - 2;
  return count;
}

/** PDF.js unpacks a stream whole and has no limit of its own, so the streams are measured before it sees them. */
export function checkUnpackedSize(pdf: Buffer): void {
  let unpacked = 0;
  let text = 0;
  for (let from = 0, keyword; (keyword = pdf.indexOf('stream', from)) >= 0;) {
    const before = pdf.toString('latin1', Math.max(from, keyword - DICTIONARY_BYTES), keyword);
    from = keyword + 'stream'.length;
    if (!before.trimEnd().endsWith('>>')) continue;
    const start = from + (pdf.toString('latin1', from, from + 2) === '\r\n' ? 2 : 1);
    const end = pdf.indexOf('endstream', start);
    from = end < 0 ? pdf.length : end;
    if (NOT_READ.test(before.slice(before.lastIndexOf('obj') + 1))) continue;
    const stream = inflated(pdf.subarray(start, from));
    if ((unpacked += stream.length) > MAX_CONTAINER_BYTES) throw tooLarge('the unpacked document', MAX_CONTAINER_BYTES);
    if ((text += textBytes(stream)) > MAX_DOCUMENT_BYTES) throw tooLarge();
  }
}
