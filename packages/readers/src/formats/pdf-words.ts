const BROKEN_WORD = /(?<![\p{L}‐-])([\p{L}‐-]*\p{L})[-‐\u00ad]\n(\p{L}+)/gu;
const UNSPACED = String.raw`[\u0e00-\u0e7f\u3000-\u9fff\uff00-\uffef]`;
const TIGHT_BREAK = new RegExp(String.raw`(?<=${UNSPACED})\n(?=${UNSPACED})|(?<=\S[-/])\n`, 'g');
/** A shorter word is too often a mere syllable as well. */
const SHORTEST_HALF = 4;

/** The words, and the pairs joined by a hyphen, that the text writes unbroken. */
function vocabularyOf(texts: string[]): Set<string> {
  const words = new Set<string>();
  for (const text of texts) {
    for (const word of text
      .replace(BROKEN_WORD, ' ')
      .toLowerCase()
      .match(/\p{L}+(?:-\p{L}+)?/gu) ?? [])
      words.add(word);
  }
  return words;
}

/** Whether a hyphen at a line's end belongs to the word. How the document writes the word elsewhere counts first. */
function isCompound(start: string, rest: string, vocabulary: Set<string>): boolean {
  const known = (word: string): boolean => vocabulary.has(word.toLowerCase());
  if (known(start + rest)) return false;
  if (known(`${start}-${rest}`) || /[-‐]/.test(start)) return true;
  if (/^\p{Lu}/u.test(rest) !== /\p{Lu}$/u.test(start)) return true;
  return [start, rest].every((half) => half.length >= SHORTEST_HALF && known(half));
}

/** Puts each text on one line, and mends the words that its line breaks cut. */
export function joinLines(texts: string[]): string[] {
  const vocabulary = vocabularyOf(texts);
  const mend = (_: string, start: string, rest: string): string =>
    isCompound(start, rest, vocabulary) ? `${start}-${rest}` : start + rest;
  return texts.map((text) => text.replace(BROKEN_WORD, mend).replace(TIGHT_BREAK, '').replaceAll('\n', ' '));
}
