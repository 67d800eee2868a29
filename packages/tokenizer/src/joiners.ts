import type { Language } from '@keygist/languages';
import {
  ALPHANUMERIC,
  BLANK,
  classAt,
  DIGIT,
  INVISIBLE,
  LETTER,
  LOWER,
  MARK,
  matchEnd,
  skip,
  UPPER,
} from './characters.js';
import { decodeEntity, ENTITY } from './entities.js';

const LINE_END = /[ \t]{0,4}(?:\r\n|[\n\r\f])[ \t]{0,40}/y;
const OPEN_QUOTE = /(?:^|[\s("“])['‘][^'’]*$/;
const CODE_NAME = /\p{Lu}\p{Ll}{1,30}(?:\p{Lu}|\(|\.\p{Lu}\p{Ll}{1,30}[.(]\S)/uy;
/** Hebrew sets a double quote before an acronym's last letter: צה"ל. */
const HEBREW_ACRONYM = /(?<=[א-ת])"[א-ת](?:ים|ית|ות|י)?(?![א-ת])/y;
const CAPITALS = /[A-Z\d]{1,6}(?![+#])|[a-z](?![+#'’])/y;

/** Where a word stands while it is being read. Its last part, after any joiner, runs from `part` to `index`. */
export interface Cursor {
  readonly text: string;
  readonly language: Language;
  part: number;
  index: number;
}

export function isStopwordAt(text: string, index: number, language: Language): boolean {
  return language.stopwords.has(text.slice(index, Math.min(skip(text, index, LETTER), index + 20)).toLowerCase());
}

export function isElision({ text, language, part, index }: Cursor): boolean {
  return language.elisions.size > 0 && language.elisions.has(text.slice(part, index).toLowerCase());
}

/** Whether the apostrophe at the cursor is that of "Graves' disease", and does not close a quotation. */
export function isNamePossessive({ text, language, part, index }: Cursor): boolean {
  if (!language.possessives || text[index - 1] !== 's' || !(classAt(text, part) & UPPER) || index - part < 3)
    return false;
  const followed = classAt(text, index + 1) & BLANK && classAt(text, index + 2) & LETTER;
  return Boolean(followed) && !OPEN_QUOTE.test(text.slice(Math.max(0, part - 100), index));
}

/** After a hyphen at a line end, the word goes on at the start of the next line. */
function acrossLineEnd({ text, index }: Cursor): number {
  const next = matchEnd(LINE_END, text, index + 1);
  return classAt(text, index - 1) & LETTER && classAt(text, next) & ALPHANUMERIC ? next : index;
}

/** Joins Node.js, 3.14 and Ph.D, but not two sentences that lack the space between them. */
function stopJoins({ text, language, part, index }: Cursor): boolean {
  if (!(classAt(text, index + 1) & UPPER)) {
    // A footnote's number: "as shown.12 Others".
    return !(index - part > 3 && classAt(text, index - 1) & LOWER && classAt(text, index + 1) & DIGIT);
  }
  if (classAt(text, index + 2) & LOWER) return matchEnd(CODE_NAME, text, index + 1) > index + 1;
  const afterLowerCaseWord = index - part > 2 && classAt(text, index - 1) & LOWER;
  return !(afterLowerCaseWord && isStopwordAt(text, index + 1, language));
}

/** Where a run of capitals or a lone letter ends, or `index` itself if more letters follow. */
function capitalsEnd(text: string, index: number): number {
  const end = matchEnd(CAPITALS, text, index);
  return classAt(text, end) & LETTER ? index : end;
}

/** Joins I/O, TCP/IP and km/h, but not input/output or C/C++. */
function slashJoins({ text, part, index }: Cursor): boolean {
  const short = index - part <= 2 || capitalsEnd(text, part) === index;
  return short && text[index - 1] !== '+' && capitalsEnd(text, index + 1) > index + 1;
}

function joinsWithin(cursor: Cursor, joiner: string, next: number): boolean {
  const { text, language, part, index } = cursor;
  switch (joiner) {
    case '-':
    case '\u2010':
    case '\u2011':
    case '_':
    case '&':
    case '·':
    case '״':
    case '׳':
    case '՞':
    case '՛':
    case '՜':
      return true;
    case '"':
      return matchEnd(HEBREW_ACRONYM, text, index) > index;
    case "'":
    case '’':
      return (classAt(text, next) & LETTER) !== 0 && !isElision(cursor);
    case '.':
      return stopJoins(cursor);
    case '/':
      return slashJoins(cursor);
    case ',':
    case ':':
      return (classAt(text, index - 1) & classAt(text, next) & DIGIT) !== 0;
    case '–':
      return !isStopwordAt(text, part, language) && !isStopwordAt(text, next, language);
    default:
      return false;
  }
}

/** The plus signs of C++ and Na+, or the sharp of C#. */
function suffixEnd({ text, part, index }: Cursor): number {
  if (index === part || !(classAt(text, part) & LETTER)) return index;
  if (text[index] === '#') return index - part === 1 && !(classAt(text, index + 1) & LETTER) ? index + 1 : index;
  if (text[index + 1] === '+') return classAt(text, index + 2) & LETTER ? index : index + 2;
  return classAt(text, index + 1) & ALPHANUMERIC ? index : index + 1;
}

/** Where the word goes on after the character at the cursor, or the cursor's own index if the word ends there. */
export function continuation(cursor: Cursor): number {
  const { text, index } = cursor;
  let joiner = text[index];
  let next = index + 1;
  if (joiner === '+' || joiner === '#') return suffixEnd(cursor);
  if (joiner === '&') {
    next = Math.max(next, matchEnd(ENTITY, text, index));
    if (next > index + 1) joiner = decodeEntity(text.slice(index, next));
    if (classAt(joiner, 0) & (LETTER | MARK | INVISIBLE)) return next;
  } else if (classAt(text, index) & INVISIBLE) {
    next = skip(text, index, INVISIBLE);
    if (classAt(text, next) & (ALPHANUMERIC | MARK)) return next;
  }
  if (classAt(text, next) & ALPHANUMERIC) return joinsWithin(cursor, joiner, next) ? next : index;
  return joiner === '-' || joiner === '\u2010' || joiner === '\u00ad' ? acrossLineEnd(cursor) : index;
}
