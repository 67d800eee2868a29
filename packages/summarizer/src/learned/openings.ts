import { textOf } from '@keygist/core/internal';
import { isCounted, type Sentences } from '../sentences.js';

/** How many tokens the longest opening needs. */
const OPENING = 6;

const PRONOUN = /(?:he|she|they|it|his|her|their|its|such|the (?:former|latter))\b/;
const CONNECTIVE =
  /(?:but|and|or|nor|yet|so|however|also|then|thus|hence|therefore|instead|otherwise|moreover|furthermore|besides|nevertheless|nonetheless|consequently|additionally|likewise|similarly|conversely|meanwhile|(?:still|in addition|in fact|in particular|in contrast|as a result|for example|for instance|on the other hand|in other words),)(?![\w-])/;
/** "This paper" and "these days" stand alone; "this is" and "those results" do not. */
const DEMONSTRATIVE =
  /(?:this|that|these|those)\b(?! (?:paper|work|study|article|report|essay|post|book|chapter|guide|document|thesis|talk|review|page|year|month|week|morning|days|who)\b)/;
/** Openings that only look like the others. */
const SELF_CONTAINED = /^(?:so (?:far|many|much)|it(?: is|['’]s| was| has been| seems) (?:\w+ ){1,2}(?:that|to))\b/;

const LEANING = new RegExp(`^(?:${PRONOUN.source}|${CONNECTIVE.source}|${DEMONSTRATIVE.source})`);

/** Whether an English sentence opens with a word that points to the sentence before, such as "He" or "But". */
export function leansBack({ document, starts, ends }: Sentences, sentence: number): boolean {
  if (document.language.code !== 'en') return false;
  let first = starts[sentence];
  while (!isCounted(document, first)) first++;
  // A stop word that counts as content is a name here: "IT departments".
  if (document.content[first] && document.words[first].stop) return false;
  const opening = textOf(document, first, Math.min(first + OPENING, ends[sentence])).toLowerCase();
  return LEANING.test(opening) && !SELF_CONTAINED.test(opening);
}
