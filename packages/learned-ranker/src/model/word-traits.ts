import { type Document, perWord, type Word } from '@keygist/core';
import { gradesBelowBase, stemmerOf } from '@keygist/core/internal';
import { hashText } from './hashing.js';

/** What the ranker needs of a spelling. */
export interface WordTraits {
  readonly stem: number;
  readonly lower: number;
  readonly suffix: number;
  /** Its first and last characters, which in Chinese say what kind of thing it names. */
  readonly initial: number;
  readonly final: number;
  /** Its length, with a character that stands for a syllable counted as the letters it would take. */
  readonly letters: number;
  readonly hyphenated: boolean;
  readonly digit: boolean;
  readonly inflected: boolean;
  /** How far it looks from a base form. */
  readonly oblique: number;
}

const SYLLABLES = /[\u3040-\u9fff\uac00-\ud7af]/g;
export const HYPHEN = /[-–]/;
/** Most words have nothing that the other patterns look for. */
const UNUSUAL = /[-–\d\u3040-\ud7af]/;

function describe(word: Word, document: Document, withStem: boolean): WordTraits {
  const { lower, key } = word;
  const unusual = UNUSUAL.test(lower);
  const number = unusual && /^\d\P{L}*$/u.test(lower);
  return {
    stem: withStem ? hashText(number ? '0' : stemmerOf(document)(word)) : 0,
    lower: hashText(lower),
    suffix: hashText(key, Math.max(key.length - 3, 0)),
    initial: key.charCodeAt(0),
    final: key.charCodeAt(key.length - 1),
    letters: lower.length + (unusual ? 2 * (lower.match(SYLLABLES)?.length ?? 0) : 0),
    hyphenated: unusual && HYPHEN.test(lower),
    digit: unusual && /\d/.test(lower),
    inflected: key.length < lower.length,
    oblique: gradesBelowBase(lower, document.language),
  };
}

const stemmedTraitsOf = perWord((word, document) => describe(word, document, true));
const unstemmedTraitsOf = perWord((word, document) => describe(word, document, false));

/** Stemming is slow, and of use only to a model that knows the language's words. */
export function traitsByToken(document: Document, withStems: boolean): WordTraits[] {
  const { words } = document;
  const traitsOf = (withStems ? stemmedTraitsOf : unstemmedTraitsOf)(document);
  const traits = new Array<WordTraits>(words.length);
  for (let token = 0; token < words.length; token++) traits[token] = traitsOf(words[token]);
  return traits;
}
