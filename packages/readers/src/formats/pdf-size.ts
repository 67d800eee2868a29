import { latin1toString } from '@exodus/bytes/single-byte.js';
import { Unzlib } from 'fflate';
import { joined } from '../bytes.js';
import { MAX_CONTAINER_BYTES, MAX_DOCUMENT_BYTES, tooLarge } from '../limits.js';

const DICTIONARY_BYTES = 2048;
/** A slice unpacks to at most a thousand times this. */
const SLICE_BYTES = 8192;
/** Streams that are never unpacked in the search for text. */
const NOT_READ = /\/Subtype\s*\/Image|\/Type\s*\/EmbeddedFile/;

/** Unpacks every layer of compression, and gives back as it is what has none. */
function inflated(stream: Uint8Array): Uint8Array {
  const parts: Uint8Array[] = [];
  let size = 0;
  const inflater = new Unzlib((part) => {
    parts.push(part);
    size += part.length;
  });
  try {
    for (let start = 0; start < stream.length && size <= MAX_DOCUMENT_BYTES; start += SLICE_BYTES) {
      inflater.push(stream.subarray(start, start + SLICE_BYTES));
    }
  } catch {
    return stream;
  }
  if (size > MAX_DOCUMENT_BYTES) throw tooLarge('the unpacked document');
  return size > stream.length ? inflated(joined(parts)) : joined(parts);
}

/** The bytes in the literal strings of a page's drawing commands: nearly always no more than its text. */
function textBytes(stream: Uint8Array): number {
  const commands = stream.includes(0) ? '' : latin1toString(stream);
  if (!commands.includes('BT')) return 0;
  let count = 0;
  for (const [literal] of commands.matchAll(/\([^()\\]+\)/g)) count += literal.length - 2;
  return count;
}

/** PDF.js unpacks a stream whole and has no limit of its own, so the streams are measured before it sees them. */
export function checkUnpackedSize(bytes: Uint8Array): void {
  const pdf = latin1toString(bytes);
  let unpacked = 0;
  let text = 0;
  for (let from = 0, keyword; (keyword = pdf.indexOf('stream', from)) >= 0;) {
    const before = pdf.slice(Math.max(from, keyword - DICTIONARY_BYTES), keyword);
    from = keyword + 'stream'.length;
    if (!before.trimEnd().endsWith('>>')) continue;
    const start = from + (pdf.startsWith('\r\n', from) ? 2 : 1);
    const end = pdf.indexOf('endstream', start);
    from = end < 0 ? pdf.length : end;
    if (NOT_READ.test(before.slice(before.lastIndexOf('obj') + 1))) continue;
    const stream = inflated(bytes.subarray(start, from));
    if ((unpacked += stream.length) > MAX_CONTAINER_BYTES) throw tooLarge('the unpacked document', MAX_CONTAINER_BYTES);
    if ((text += textBytes(stream)) > MAX_DOCUMENT_BYTES) throw tooLarge();
  }
}
