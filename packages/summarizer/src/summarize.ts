import { analyze, type Input, KeygistError, type MethodOptions, wholeNumber } from '@keygist/core';
import {
  areScores,
  checkOptions,
  chooseTagger,
  copyOf,
  METHOD_RULES,
  objectWith,
  optionError,
  type Rules,
} from '@keygist/core/internal';
import { lead } from './lead.js';
import { learnedScorer } from './learned/scorer.js';
import type { Scorer, Scoring } from './scorer.js';
import { type Budget, select } from './selection.js';
import { findSentences, type Sentences } from './sentences.js';

/** The options beside the summary's length. */
export interface SummarySettings extends MethodOptions {
  /** `learnedScorer` by default. */
  readonly scorer?: Scorer;
  /** Gives a factor from 0 to 1 for each sentence's score, from what is known outside the text. */
  readonly weigh?: (sentences: Sentences) => ArrayLike<number>;
}

interface Lengths {
  /** Up to this many sentences: 3, unless another length is given. */
  readonly sentences?: number;
  /** Up to this many words, in whole sentences. */
  readonly words?: number;
  /** This share of the text's sentences. */
  readonly ratio?: number;
}

/** At most one of the ways to say how long a summary is. */
export type SummaryLength = {
  [Given in keyof Lengths]-?: Pick<Lengths, Given> & { readonly [Other in Exclude<keyof Lengths, Given>]?: undefined };
}[keyof Lengths];

export type SummaryOptions = SummarySettings & SummaryLength;

export interface Sentence {
  /** Exactly the text from `start` up to `end`. */
  text: string;
  score: number;
  /** UTF-16 offsets into the caller's own text. */
  start: number;
  end: number;
}

const DEFAULT_SENTENCES = 3;
const LENGTHS = ['sentences', 'words', 'ratio'] as const;

const RULES: Rules = {
  scorer: {
    expects: 'a scorer: learnedScorer, lead, lexRank or keywordScorer(extractor)',
    accepts: (value) => typeof value === 'object' && objectWith('score', '').accepts(value),
  },
  sentences: wholeNumber(1),
  words: wholeNumber(1),
  ratio: {
    expects: 'a number above 0 and up to 1',
    accepts: (value) => typeof value === 'number' && value > 0 && value <= 1,
  },
  weigh: { expects: 'a function', accepts: (value) => typeof value === 'function' },
  ...METHOD_RULES,
};

function checkOneLength(options: SummaryOptions): void {
  const given = LENGTHS.filter((name) => options[name] !== undefined);
  if (given.length < 2) return;
  throw optionError(
    given[1],
    (nameOf) => `Give only one of ${given.map(nameOf).join(' and ')}: each sets the summary's length.`,
  );
}

function checkScoring({ name }: Scorer, scoring: Scoring, count: number): void {
  if (areScores(scoring?.scores, count)) return;
  const message = `The scorer ${name} must return { scores }, with a finite score of 0 or more for each sentence.`;
  throw new KeygistError('INVALID_SCORER', message);
}

function budgetOf({ count }: Sentences, { sentences = DEFAULT_SENTENCES, words, ratio }: SummaryOptions): Budget {
  if (words !== undefined) return { sentences: Infinity, words };
  return { sentences: ratio === undefined ? sentences : Math.max(1, Math.round(ratio * count)), words: Infinity };
}

/** The text's most telling sentences, in reading order. A title informs the choice, but is never part of it. */
export function summarize(input: Input, options: SummaryOptions = {}): Sentence[] {
  checkOptions('summarize', options, RULES);
  checkOneLength(options);
  const { scorer = learnedScorer, language, stopwords } = options;
  const document = analyze(input, { language, stopwords });
  const tagger = chooseTagger(document, options.tagger);
  const sentences = findSentences(document);
  const { count, totalLength } = sentences;
  if (count === 0) return [];

  const budget = budgetOf(sentences, options);
  const wanted = Math.min(count, budget.sentences, Math.ceil((budget.words * count) / totalLength));
  // A lone sentence has none to be compared with, so it scores 1 whatever the method.
  const scoring = (count > 1 ? scorer : lead).score(sentences, { wanted, tagger });
  checkScoring(scorer, scoring, count);
  return select(sentences, scoring, budget, options).map(({ sentence, score }) => {
    const start = document.starts[sentences.starts[sentence]];
    const end = document.ends[sentences.ends[sentence] - 1];
    return { text: copyOf(document.text.slice(start, end)), score, start, end };
  });
}
