import { Casing } from '@keygist/core/internal';
import { isIdle } from '../discourse.js';
import { isWordy } from './prose.js';
import type { Reading } from './reading.js';
import { isLabel } from './sections.js';

const FEWEST_HEADINGS = 2;
/** A title of no more terms than this names a thing, as an encyclopedia's do. */
const LONGEST_NAME = 3;
/** The more headings, the more front matter: each five let the introduction come a sentence of prose later, up to a most. */
const HEADINGS_A_SENTENCE = 5;
const FURTHEST = 10;
/** It names the subject within this many tokens. */
const OPENING = 3;
/** A term with this share of the greatest salience is a subject of the text, as the title's are. */
const SUBJECT = 0.7;
/** With fewer content words in lower case that the title lacks, a first line is a title, a date or a list of authors. */
const FEWEST_PLAIN_WORDS = 2;
const FILE_NAME = /[._]/;

function opensWithDescription(reading: Reading): boolean {
  const { document, starts, ends } = reading.sentences;
  let plainWords = 0;
  for (let token = starts[0]; token < ends[0]; token++) {
    const isPlain = document.terms[token] >= reading.titleTerms && document.words[token].casing === Casing.Lower;
    if (isPlain && !FILE_NAME.test(document.words[token].text)) plainWords += document.content[token];
  }
  return plainWords >= FEWEST_PLAIN_WORDS && isWordy(reading, 0) && !isIdle(reading.sentences, 0);
}

/**
 * The sentence that says what a text is about, as a manual or an encyclopedia does at its start. In a text with headings
 * that is the first line, which needs no closing mark, or else the first prose that opens with its subject.
 */
export function findIntroduction(reading: Reading): number | undefined {
  const { sentences, titleTerms, salience, prose } = reading;
  const { document, count, starts } = sentences;
  const headings = prose.includes(0) ? prose.filter((_, sentence) => isLabel(reading, sentence)).length : 0;
  if (headings >= FEWEST_HEADINGS && opensWithDescription(reading)) return 0;
  const nearest = titleTerms > 0 && titleTerms <= LONGEST_NAME ? 1 : 0;
  const furthest = Math.min(FURTHEST, Math.max(nearest, Math.floor(headings / HEADINGS_A_SENTENCE)));
  if (furthest === 0) return undefined;
  const least = SUBJECT * salience.reduce((best, own) => Math.max(best, own));
  const isSubject = (term: number): boolean => salience[term] >= least || (term < titleTerms && salience[term] > 0);
  for (let sentence = 0, place = 0; sentence < count && place < furthest; place += prose[sentence++]) {
    const opening = document.terms.subarray(starts[sentence], starts[sentence] + OPENING);
    if (prose[sentence] && opening.some(isSubject) && !isIdle(sentences, sentence)) return sentence;
  }
  return undefined;
}
