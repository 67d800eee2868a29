import { WORD_BY_ITSELF } from './alphabets.js';
import { extendHash, type Vocabulary } from './vocabulary.js';

/** A text as term ids, with the index after the last term of each line that has any. */
export interface Tokens {
  terms: number[];
  lineEnds: number[];
}

const UNKNOWN = 0;
const SEPARATOR = 1;
const SOLITARY = 2;
const LETTER = 3;
const MARK = 4;
const NEWLINE = 0x0a;
const LAST_SINGLE_UNIT = 0xffff;

/** The kind of each code point, filled in as they are met. */
const kinds = new Uint8Array(0x110000);

function classify(codePoint: number): number {
  const character = String.fromCodePoint(codePoint);
  if (/\p{M}/u.test(character)) return MARK;
  if (!/[\p{L}\p{N}]/u.test(character)) return SEPARATOR;
  return WORD_BY_ITSELF.test(character) ? SOLITARY : LETTER;
}

function kindOf(codePoint: number): number {
  if (kinds[codePoint] === UNKNOWN) kinds[codePoint] = classify(codePoint);
  return kinds[codePoint];
}

function codePointAt(text: string, index: number): number {
  const unit = text.charCodeAt(index);
  return unit < 0xd800 ? unit : (text.codePointAt(index) ?? unit);
}

/** Splits folded text into words: runs of letters and digits, or single Chinese and Japanese characters, with their marks. */
export function scan(text: string, vocabulary: Vocabulary): Tokens {
  const terms: number[] = [];
  const lineEnds: number[] = [];
  let lineStart = 0;
  let index = 0;
  while (index < text.length) {
    const start = index;
    let codePoint = codePointAt(text, index);
    const first = kindOf(codePoint);
    index += codePoint > LAST_SINGLE_UNIT ? 2 : 1;
    if (first === LETTER || first === SOLITARY) {
      const leastToContinue = first === LETTER ? LETTER : MARK;
      let hash = extendHash(0, codePoint);
      while (index < text.length) {
        codePoint = codePointAt(text, index);
        if (kindOf(codePoint) < leastToContinue) break;
        hash = extendHash(hash, codePoint);
        index += codePoint > LAST_SINGLE_UNIT ? 2 : 1;
      }
      terms.push(vocabulary.termAt(text, start, index, hash));
    } else if (codePoint === NEWLINE && terms.length > lineStart) {
      lineStart = terms.length;
      lineEnds.push(lineStart);
    }
  }
  if (terms.length > lineStart) lineEnds.push(terms.length);
  return { terms, lineEnds };
}
