/** Character classes, as bits so that a word can gather those of its characters. */
export const LOWER = 1;
export const UPPER = 2;
/** A letter of a script without case. */
const CASELESS = 4;
export const DIGIT = 8;
export const MARK = 16;
/** A letter of a script written without spaces. */
export const UNSPACED = 32;
export const SPACE = 64;
export const NEWLINE = 128;
/** Soft hyphens, zero-width characters and direction marks. */
export const INVISIBLE = 256;
const SYMBOL = 512;
/** Ends a sentence. */
export const TERMINAL = 1024;
/** May start an emoji. */
export const PICTURE = 2048;
/** A symbol that may start markup, a path or a run of itself. */
export const SPECIAL = 4096;
export const CLASS_COUNT = 13;

export const LETTER = LOWER | UPPER | CASELESS;
export const ALPHANUMERIC = LETTER | DIGIT;
export const BLANK = SPACE | NEWLINE;

export const FULL_STOP = 0x2e;

const PATTERNS: readonly (readonly [RegExp, number])[] = [
  [/[\n\r\v\f\u0085\u2028\u2029]/, NEWLINE],
  [/\p{Default_Ignorable_Code_Point}/u, INVISIBLE],
  // eslint-disable-next-line no-control-regex -- the escape character may open a terminal's colour code
  [/[\u001b<&(~/@*_`=-]/, SPECIAL],
  [/[\s\p{Cc}]/u, SPACE],
  [/[\p{Ll}]/u, LOWER],
  [/[\p{Lu}\p{Lt}]/u, UPPER],
  [/[\p{Nd}₀-₉]/u, DIGIT],
  [/[\p{Sentence_Terminal}…]/u, TERMINAL],
  [/[\p{Extended_Pictographic}\p{Regional_Indicator}]/u, PICTURE],
  [/[^\p{L}\p{M}\p{Nl}]/u, SYMBOL],
  [/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ーｰ]/u, UNSPACED],
  [/\p{M}/u, MARK],
];

/** Filled as characters are met: classifying all of Unicode up front would dominate start-up. */
const classes = new Uint16Array(0x10000);

function classify(codePoint: number): number {
  const character = String.fromCodePoint(codePoint);
  return PATTERNS.find(([pattern]) => pattern.test(character))?.[1] ?? CASELESS;
}

function learnClass(text: string, index: number, code: number): number {
  if (code < 0xd800 || code > 0xdfff) return (classes[code] = classify(code));
  const pair = code >= 0xdc00 ? (text.codePointAt(index - 1) ?? 0) : 0;
  return classify(pair > 0xffff ? pair : (text.codePointAt(index) ?? code));
}

/** The class of the character at `index`. Both halves of a surrogate pair have its class; past either end is a space. */
export function classAt(text: string, index: number): number {
  return index < 0 || index >= text.length ? SPACE : classOf(text.charCodeAt(index), text, index);
}

/** `classAt` for a caller that has the character's code already. */
export function classOf(code: number, text: string, index: number): number {
  return classes[code] || learnClass(text, index, code);
}

/** The end of the run of characters in the classes `mask` that starts at `index`. */
export function skip(text: string, index: number, mask: number): number {
  let end = index;
  while (end < text.length && classAt(text, end) & mask) end++;
  return end;
}

/** The end of a sticky pattern's match at `index`, or `index` itself without one. */
export function matchEnd(pattern: RegExp, text: string, index: number): number {
  pattern.lastIndex = index;
  return pattern.test(text) ? pattern.lastIndex : index;
}
