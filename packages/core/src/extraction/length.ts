import { Flag } from '@keygist/tokenizer';
import { int32Array } from '../arrays.js';
import { type Document, isWord } from '../document/document.js';
import { perToken, remember } from '../document/memo.js';
import { countAnywhere } from '../phrases/counts.js';
import { firstStart, type ScoredPhrases } from '../phrases/phrases.js';
import { oneOf } from '../rules.js';
import type { ExtractorDefinition } from './extractor.js';
import { countKept } from './thresholds.js';

export interface LengthOptions {
  /** The method as its paper has it, however long the text. */
  literal: boolean;
}

export const LITERAL_RULE = oneOf(true, false);

/** No Inspec abstract has more tokens than this. */
const LONGEST_PARAGRAPH = 600;
/** Over how many tokens outside one such paragraph the departure grows from nothing to its full strength. */
const FURTHER_TOKENS = { from: 100, to: 250 };
/** The same for words that stand once, of which no Inspec abstract has 120. They tell a short report from an abstract. */
const WORDS_USED_ONCE = { from: 120, to: 140 };

/** In place of the logarithm of a count of one, so that such phrases keep their order. A lone "year" gets it too. */
const USED_ONCE = 0.01;
/** A phrase that first stands at the very end is divided by one more than this. */
const LATENESS = 8;
const SENTENCE_LATENESS = 3;
const MOST_KEYWORDS = 15;

function ramp(value: number, { from, to }: { from: number; to: number }): number {
  return Math.min(1, Math.max(0, (value - from) / (to - from)));
}

function longestParagraph({ flags, bodyToken, length }: Document): number {
  let longest = 0;
  for (let token = bodyToken, start = bodyToken; token < length; token++) {
    if (flags[token] & Flag.BlockStart) start = token;
    longest = Math.max(longest, token + 1 - start);
  }
  return longest;
}

function countWordsUsedOnce(document: Document): number {
  const counts = int32Array(document.termCount);
  let once = 0;
  for (let token = 0; token < document.length; token++) {
    if (!isWord(document, token)) continue;
    const count = ++counts[document.terms[token]];
    once += Number(count === 1) - Number(count === 2);
  }
  return once;
}

function measureDeparture(document: Document): number {
  const tokens = document.length - document.bodyToken;
  if (document.length <= FURTHER_TOKENS.from) return 0;
  if (tokens >= LONGEST_PARAGRAPH + FURTHER_TOKENS.to) return 1;
  const further = tokens - Math.min(longestParagraph(document), LONGEST_PARAGRAPH);
  return Math.max(ramp(further, FURTHER_TOKENS), ramp(countWordsUsedOnce(document), WORDS_USED_ONCE));
}

/** How far a method departs from its paper: 0 for an abstract, rising word by word to 1 for a longer text. */
export function departureOf(document: Document, { literal }: Partial<LengthOptions>): number {
  return literal ? 0 : remember(document, measureDeparture, measureDeparture);
}

const vagueIn = perToken(({ key }, { language }) => language.vagueWords.has(key));

/** Multiplies each score, in place, by a weight for being used often and early, raised to the power of the departure. */
export function weighForLength<Scored extends ScoredPhrases>(
  document: Document,
  scored: Scored,
  options: LengthOptions,
): Scored {
  const departure = departureOf(document, options);
  if (departure === 0) return scored;
  const isVague = vagueIn(document);
  const { phrases, scores } = scored;
  const counts = countAnywhere(document, phrases);
  for (let phrase = 0; phrase < phrases.count; phrase++) {
    const start = firstStart(phrases, phrase);
    const recurs = counts[phrase] > 1 && (phrases.lengths[phrase] > 1 || !isVague(start));
    const weight = (recurs ? Math.log(counts[phrase]) : USED_ONCE) / (1 + (LATENESS * start) / document.length);
    scores[phrase] *= departure === 1 ? weight : weight ** departure;
  }
  return scored;
}

/** The same for the scores of sentences, in reading order, that such a method's keywords have given. */
export function weighSentencesForLength(
  document: Document,
  scores: Float64Array,
  options: Partial<LengthOptions>,
): void {
  const departure = options.literal === false ? departureOf(document, options) : 0;
  for (let at = 0; at < scores.length; at++) scores[at] /= (1 + (SENTENCE_LATENESS * at) / scores.length) ** departure;
}

/**
 * The one departure of the methods that were made for short texts. A sum of word scores rewards long phrases that stand
 * once, and a long text has hundreds of them. So beyond the length of an abstract the scores are weighed by how often
 * and how early a phrase is used, and the method's own threshold keeps no more than a reader wants.
 */
export function forAnyLength<Own extends LengthOptions = LengthOptions>(
  method: Omit<ExtractorDefinition<Own>, 'options'> & Pick<ExtractorDefinition<Omit<Own, 'literal'>>, 'options'>,
): ExtractorDefinition<Own> {
  const { threshold } = method;
  return {
    ...method,
    options: { ...method.options, literal: { default: false, ...LITERAL_RULE } } as ExtractorDefinition<Own>['options'],
    score: (document, options) => weighForLength(document, method.score(document, options), options),
    threshold(scored, document, options) {
      const kept =
        typeof threshold === 'function' ? threshold(scored, document, options) : countKept(threshold, scored, document);
      return Math.min(kept, Math.round(MOST_KEYWORDS / departureOf(document, options)));
    },
  };
}
