import { latin1toString } from '@exodus/bytes/single-byte.js';
import { KeygistError } from '@keygist/core';
import { Unzlib } from 'fflate';
import { joined } from '../bytes.js';
import { MAX_CONTAINER_BYTES, MAX_DOCUMENT_BYTES, tooLarge } from '../limits.js';
import { drawsPagePicture } from './pdf-scans.js';

const DICTIONARY_BYTES = 2048;
/** A slice unpacks to at most a thousand times this. */
const SLICE_BYTES = 8192;
/** Streams that are never unpacked in the search for text. */
const NOT_READ = /\/Subtype\s*\/Image|\/Type\s*\/EmbeddedFile/;
const OBJECT = /\b\d+\s+\d+\s+obj/g;
const CONTENTS = /\/Contents\s*\[?(?:\s*\d+\s+\d+\s+R){1,1000}/;

export function damagedPdf(cause: string): KeygistError {
  return new KeygistError('DAMAGED_FILE', `${cause}; download or export it again`);
}

/** Unpacks every layer of compression, or gives undefined for what is not zlib data. */
function inflated(stream: Uint8Array): Uint8Array | undefined {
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
    return undefined;
  }
  if (size > MAX_DOCUMENT_BYTES) throw tooLarge('the unpacked document');
  const bytes = joined(parts);
  return (size > stream.length && inflated(bytes)) || bytes;
}

/** The bytes in the literal strings of a page's drawing commands: nearly always no more than its text. */
function textBytes(commands: string): number {
  if (!commands.includes('BT')) return 0;
  let count = 0;
  for (const [literal] of commands.matchAll(/\([^()\\]+\)/g)) count += literal.length - 2;
  return count;
}

/** Each stream that may hold text or pages, with its dictionary from the object's number on. */
function* streamsOf(pdf: string): Generator<{ dictionary: string; start: number; end: number }> {
  for (let from = 0, keyword; (keyword = pdf.indexOf('stream', from)) >= 0;) {
    const before = pdf.slice(Math.max(from, keyword - DICTIONARY_BYTES), keyword);
    from = keyword + 'stream'.length;
    if (!before.trimEnd().endsWith('>>')) continue;
    const start = from + (/^ *(\r\n|\r|\n)?/.exec(pdf.slice(from, from + 8))?.[0].length ?? 0);
    const end = pdf.indexOf('endstream', start);
    from = end < 0 ? pdf.length : end;
    const dictionary = before.slice([...before.matchAll(OBJECT)].at(-1)?.index ?? 0);
    if (!NOT_READ.test(dictionary)) yield { dictionary, start, end: from };
  }
}

/** An object's number, and where it starts in the file or in a stream of objects. */
type ObjectStart = [number: number, start: number];

function startsInFile(pdf: string): ObjectStart[] {
  return Array.from(pdf.matchAll(OBJECT), ({ 0: opening, index }) => [parseInt(opening), index]);
}

/** Such a stream opens with each object's number and its offset from the first. */
function startsInStream(objects: string, dictionary: string): ObjectStart[] {
  const first = Number(/\/First\s+(\d+)/.exec(dictionary)?.[1]);
  const pairs = objects.slice(0, first).matchAll(/\b(\d+)\s+(\d+)/g);
  return Array.from(pairs, ([, number, offset]) => [Number(number), first + Number(offset)]);
}

/** For each page's object, the numbers of those that it names as its contents. */
function contentsIn(objects: string, starts: ObjectStart[]): [page: number, streams: number[]][] {
  return starts.flatMap(([page, start], at) => {
    const [list] = CONTENTS.exec(objects.slice(start, starts[at + 1]?.[1])) ?? [];
    return list ? [[page, (list.match(/\d+(?=\s+\d+\s+R)/g) ?? []).map(Number)]] : [];
  });
}

/**
 * PDF.js unpacks a stream whole with no limit, and takes a page that it cannot unpack for a blank one.
 * So the streams are measured and checked before it sees them. Pages go by the numbers of their objects.
 */
export function surveyStreams(bytes: Uint8Array): { hasPictures: boolean; picturePages: Set<number> } {
  const pdf = latin1toString(bytes);
  if (pdf.lastIndexOf('%%EOF') < pdf.lastIndexOf('endobj')) throw damagedPdf('the PDF is cut short');
  const contents = [contentsIn(pdf, startsInFile(pdf))];
  const broken = new Set<number>();
  const pictures = new Set<number>();
  let unpacked = 0;
  let text = 0;
  for (const { dictionary, start, end } of streamsOf(pdf)) {
    const packed = bytes.subarray(start, end);
    const whole = inflated(packed);
    // A later object of the same number replaces an earlier one.
    if (!whole && /\/Filter\s*\[?\s*\/FlateDecode/.test(dictionary)) broken.add(parseInt(dictionary));
    else broken.delete(parseInt(dictionary));
    const stream = whole ?? packed;
    if ((unpacked += stream.length) > MAX_CONTAINER_BYTES) throw tooLarge('the unpacked document', MAX_CONTAINER_BYTES);
    const commands = stream.includes(0) ? '' : latin1toString(stream);
    if ((text += textBytes(commands)) > MAX_DOCUMENT_BYTES) throw tooLarge();
    if (dictionary.includes('/ObjStm')) contents.push(contentsIn(commands, startsInStream(commands, dictionary)));
    else if (drawsPagePicture(commands)) pictures.add(parseInt(dictionary));
  }
  const pagesWith = (streams: Set<number>): number[] =>
    contents.flat().flatMap(([page, own]) => (own.some((stream) => streams.has(stream)) ? page : []));
  // No stream of an encrypted file unpacks as it stands.
  if (pagesWith(broken).length > 0 && !pdf.includes('/Encrypt')) throw damagedPdf('a page of the PDF is damaged');
  return { hasPictures: pictures.size > 0, picturePages: new Set(pagesWith(pictures)) };
}
