import { analyze, KeygistError, type Language, type Tagger, wholeNumber } from '@keygist/core';
import { checkOptions, chooseTagger, METHOD_RULES, type Rules } from '@keygist/core/internal';
import { englishTagger } from '@keygist/tagger-en';
import type { RankerModel } from '../model/file.js';
import { type Example, toExample, type TrainingRecord } from './examples.js';
import { fit } from './fit.js';

export interface TrainOptions {
  /** The language of every document. English by default. */
  readonly language?: Language;
  readonly tagger?: Tagger;
  /** The same records, options and seed give the same model. */
  readonly seed?: number;
  /** Called with the share of the work that is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

const RULES: Rules = {
  language: METHOD_RULES.language,
  tagger: METHOD_RULES.tagger,
  seed: wholeNumber(0, 2 ** 32 - 1),
  onProgress: { expects: 'a function', accepts: (value) => typeof value === 'function' },
};

const READING_SHARE = 0.15;
const FEWEST_DOCUMENTS = 2;

function checkRecord(record: TrainingRecord, number: number): void {
  const { text, keyphrases, weight = 1 } = record ?? {};
  const labelled = Array.isArray(keyphrases) && keyphrases.every((phrase) => typeof phrase === 'string');
  if (typeof text === 'string' && labelled && weight > 0 && weight < Infinity) return;
  const message = `Record ${number} must have a text, an array of keyphrases and, if it has a weight, one over 0.`;
  throw new KeygistError('INVALID_INPUT', message);
}

/** Fits a ranker to labelled documents. Pass the result to `learned` as `model`, or save it with `serializeModel`. */
export function trainRanker(records: Iterable<TrainingRecord>, options: TrainOptions = {}): RankerModel {
  checkOptions('trainRanker', options, RULES);
  const { language, tagger, seed, onProgress } = options;
  const examples = [...records].map((record, at, all): Example => {
    checkRecord(record, at + 1);
    onProgress?.((READING_SHARE * at) / all.length);
    const document = analyze({ title: record.title, text: record.text }, { language });
    return toExample(record, document, chooseTagger(document, tagger, englishTagger));
  });
  if (examples.filter(({ labels }) => labels.includes(1)).length < FEWEST_DOCUMENTS) {
    const message = `Training needs at least ${FEWEST_DOCUMENTS} documents with a keyphrase that stands in their text. Add more labelled documents.`;
    throw new KeygistError('TOO_LITTLE_DATA', message);
  }
  return fit(examples, { seed, onProgress: (share) => onProgress?.(READING_SHARE + (1 - READING_SHARE) * share) });
}
