import { wholeNumber } from '@keygist/core';
import { optionError, type Rules } from '@keygist/core/internal';
import type { Sentences } from './sentences.js';

interface Lengths {
  /** Up to this many sentences: 3, unless another length is given. */
  readonly sentences?: number;
  /** Up to this many words, in whole sentences. */
  readonly words?: number;
  /** Up to this many characters, with a space between sentences. The best sentence is cut short if none fits. */
  readonly chars?: number;
  /** This share of the text's sentences. */
  readonly ratio?: number;
}

/** At most one of the ways to say how long a summary is. */
export type SummaryLength = {
  [Given in keyof Lengths]-?: Pick<Lengths, Given> & { readonly [Other in Exclude<keyof Lengths, Given>]?: undefined };
}[keyof Lengths];

/** The most that a summary may hold, in the unit that its length was asked in. */
export interface Budget {
  readonly room: number;
  /** What the whole text would take. */
  readonly whole: number;
  /** Whether a sentence that is too long for all the room will be cut down to it. */
  readonly cuts?: boolean;
  sizeOf(sentence: number): number;
}

const DEFAULT_SENTENCES = 3;

export const LENGTH_RULES: Rules = {
  sentences: wholeNumber(1),
  words: wholeNumber(1),
  chars: wholeNumber(1),
  ratio: {
    expects: 'a number above 0 and up to 1',
    accepts: (value) => typeof value === 'number' && value > 0 && value <= 1,
  },
};
const LENGTHS = Object.keys(LENGTH_RULES) as (keyof Lengths)[];

export function checkOneLength(options: Lengths): void {
  const given = LENGTHS.filter((name) => options[name] !== undefined);
  if (given.length < 2) return;
  throw optionError(
    given[1],
    (nameOf) => `Give only one of ${given.map(nameOf).join(' and ')}: each sets the summary's length.`,
  );
}

/** Each sentence brings a space, so there is room for one more than was asked. */
function characterBudget({ document, starts, ends }: Sentences, chars: number): Budget {
  const sizeOf = (sentence: number): number =>
    document.ends[ends[sentence] - 1] - document.starts[starts[sentence]] + 1;
  return { room: chars + 1, cuts: true, whole: starts.reduce((sum, _, sentence) => sum + sizeOf(sentence), 0), sizeOf };
}

export function budgetOf(sentences: Sentences, options: Lengths): Budget {
  const { count, lengths, totalLength } = sentences;
  const { sentences: most = DEFAULT_SENTENCES, words, chars, ratio } = options;
  if (chars !== undefined) return characterBudget(sentences, chars);
  if (words !== undefined) return { room: words, whole: totalLength, sizeOf: (sentence) => lengths[sentence] };
  return { room: ratio === undefined ? most : Math.max(1, Math.round(ratio * count)), whole: count, sizeOf: () => 1 };
}
