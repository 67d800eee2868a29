import { analyze, type Document, type Input, type MethodOptions, sentencesOf } from '@keygist/core';
import {
  checkOptions,
  chooseTagger,
  copyOf,
  METHOD_RULES,
  objectWith,
  pooledFor,
  type Rules,
} from '@keygist/core/internal';
import { lead } from './lead.js';
import { learnedScorer } from './learned/scorer.js';
import { budgetOf, checkOneLength, LENGTH_RULES, type SummaryLength } from './length.js';
import { scoreChecked, type Scorer } from './scorer.js';
import { type Choice, select } from './selection.js';
import { findSentences, type Sentences } from './sentences.js';
import { shortenedEnd } from './shorten.js';
import { steer, type Steering } from './steering.js';

/** The options beside the summary's length. */
export interface SummarySettings extends MethodOptions, Steering {
  /** `learnedScorer` by default. */
  readonly scorer?: Scorer;
}

export type SummaryOptions = SummarySettings & SummaryLength;

export interface Sentence {
  /** Exactly the text from `start` up to `end`. */
  text: string;
  score: number;
  /** UTF-16 offsets into the caller's own text. */
  start: number;
  end: number;
  /** Who said it, in a transcript. */
  speaker?: string;
}

const RULES: Rules = {
  scorer: {
    expects: 'a scorer: learnedScorer, lead, lexRank or keywordScorer(extractor)',
    accepts: (value) => typeof value === 'object' && objectWith('score', '').accepts(value),
  },
  ...LENGTH_RULES,
  weigh: { expects: 'a function', accepts: (value) => typeof value === 'function' },
  ...METHOD_RULES,
};

export function checkSummaryOptions(owner: string, options: SummaryOptions): void {
  checkOptions(owner, options, RULES);
  checkOneLength(options);
}

/** Scores the sentences and chooses among them. */
export function choose(sentences: Sentences, options: SummaryOptions): Choice[] {
  const { scorer = learnedScorer } = options;
  const { document, count } = sentences;
  const tagger = chooseTagger(document, options.tagger);
  if (count === 0) return [];
  const budget = budgetOf(sentences, options);
  const wanted = Math.min(count, Math.ceil((budget.room * count) / budget.whole));
  // A lone sentence has none to be compared with, so it scores 1 whatever the method.
  const scoring = scoreChecked(count > 1 ? scorer : lead, sentences, { wanted, tagger });
  return select(sentences, steer(sentences, scoring, options), budget);
}

/** The tokens from `first` up to `after` as a result, cut down to `chars`. There is none if not one character fits. */
export function sentenceOf(
  document: Document,
  first: number,
  after: number,
  score: number,
  chars = Infinity,
): Sentence | undefined {
  const start = document.starts[first];
  const whole = document.ends[after - 1];
  const end = whole - start > chars ? shortenedEnd(document, first, chars) : whole;
  if (end === start) return undefined;
  const result: Sentence = { text: copyOf(document.text.slice(start, end)), score, start, end };
  const speaker = document.speakers.length > 0 && document.speakers[sentencesOf(document)[first]];
  if (speaker) result.speaker = copyOf(speaker);
  return result;
}

/** The text's most telling sentences, in reading order. A title informs the choice, but is never part of it. */
export function summarize(input: Input, options: SummaryOptions = {}): Sentence[] {
  checkSummaryOptions('summarize', options);
  const { language, stopwords, chars } = options;
  return pooledFor([input], () => {
    const sentences = findSentences(analyze(input, { language, stopwords }));
    const { document, starts, ends } = sentences;
    return choose(sentences, options)
      .map(({ sentence, score }) => sentenceOf(document, starts[sentence], ends[sentence], score, chars))
      .filter((found) => found !== undefined);
  });
}
