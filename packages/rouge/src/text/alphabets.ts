/** How a preset sees characters. */
export interface Alphabet {
  /** The text in the form in which its words are compared. */
  fold: (text: string) => string;
  /** Matches at the start of each word that a word limit counts, in folded text. */
  wordStart: RegExp;
}

/** Chinese and Japanese are scored character by character, which needs no dictionary. */
export const WORD_BY_ITSELF = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}ー]/u;

/** The other scripts without spaces. A run is bounded because a browser's `Intl.Segmenter` may slow down on long strings. */
const UNSPACED_RUN = /[\p{Script=Thai}\p{Script=Lao}\p{Script=Khmer}\p{Script=Myanmar}]{1,1000}/gu;

/** Soft hyphens, joiners and the like, the Arabic stretching stroke, and the signs that NFKC would turn into letters. */
const NOT_SPELLING = /(?!\u200b)[\p{Default_Ignorable_Code_Point}\u0640™℠]/gu;

const LINE_BREAK = /[\r\u0085\u2028\u2029]/g;

/** Anything but the common Latin and Cyrillic letters and punctuation, which need only lower-casing. */
const NOT_PLAIN = /[^\n -~À-Þà-ÿ\u0400-\u045f«»–—‘’“”]/;
const NOT_ASCII = /[\u0080-\uffff]/g;

/** Lower-case forms that share a capital with another form. */
const CASE_VARIANTS: Record<string, string> = { ß: 'ss', ς: 'σ', 'i\u0307': 'i' };
const CASE_VARIANT = new RegExp(Object.keys(CASE_VARIANTS).join('|'), 'g');

let segmenter: Intl.Segmenter | undefined;

function spaceWords(run: string): string {
  segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
  return ` ${Array.from(segmenter.segment(run.normalize('NFC')), ({ segment }) => segment).join(' ')} `;
}

function foldAnyScript(text: string): string {
  if (!NOT_PLAIN.test(text)) return text.toLowerCase();
  // Spacing comes before NFKC, which takes apart a Thai and Lao vowel that the dictionaries hold whole.
  return text
    .replace(NOT_SPELLING, '')
    .replace(LINE_BREAK, '\n')
    .replace(UNSPACED_RUN, spaceWords)
    .normalize('NFKC')
    .toLowerCase()
    .replace(CASE_VARIANT, (variant) => CASE_VARIANTS[variant]);
}

/** A word starts after a space, at a character that is a word by itself, or after one and its punctuation. */
const ANY_WORD_START = [
  /(?<![^\s\u200b])[^\s\u200b]/.source,
  WORD_BY_ITSELF.source,
  `(?=[\\p{L}\\p{N}])(?<=${WORD_BY_ITSELF.source}[\\p{M}\\p{P}]{0,9}).`,
].join('|');

export const ANY_SCRIPT: Alphabet = { fold: foldAnyScript, wordStart: new RegExp(ANY_WORD_START, 'gu') };

/** Lower-cases first, so the Kelvin sign becomes k and İ leaves an i. */
export const GOOGLE_ASCII: Alphabet = {
  fold: (text) => text.toLowerCase().replace(NOT_ASCII, '?'),
  wordStart: /(?<!\S)\S/g,
};

/** The script splits each line at white space, so it counts an indent as a word. */
export const PERL_ASCII: Alphabet = {
  fold: (text) => text.replace(NOT_ASCII, '?').toLowerCase(),
  wordStart: /(?<!\S)\S|(?<![^\n])[^\S\n]+(?=\S)/g,
};
