import { KeygistError, type Language } from '@keygist/core';
import { checkOptionsObject } from '@keygist/core/internal';
import { type RankerModel, type TrainingRecord, type TrainOptions, trainRanker } from '@keygist/learned-ranker';
import { languageFor, type NamedOptions, read, taggerFor, taggerOn } from './names.js';

export interface TrainKeywordsOptions extends Omit<TrainOptions, keyof NamedOptions>, NamedOptions {}

const SAMPLED_RECORDS = 25;

/** The one language that the records name, or failing that, the one that most of a sample prove to be in. */
function languageOf(records: readonly TrainingRecord[]): Language | undefined {
  const named = new Set(records.flatMap((record) => languageFor(record?.language) ?? []));
  if (named.size > 1) {
    const codes = [...named].map(({ code }) => code).join(', ');
    throw new KeygistError(
      'INVALID_INPUT',
      `A model is for one language, and the records name ${codes}. Train on each apart.`,
    );
  }
  if (named.size === 1) return [...named][0];
  const step = Math.ceil(records.length / SAMPLED_RECORDS);
  const sample = records.filter((record, at) => at % step === 0 && typeof record?.text === 'string');
  const found = sample.map((record) => read(record, undefined).language);
  const votes = (language: Language): number => found.filter((other) => other === language).length;
  return found.toSorted((one, other) => votes(other) - votes(one))[0];
}

/** Fits a keyword model to your own labelled documents. Pass the result to `keywords` as `model`. */
export function trainKeywords(records: Iterable<TrainingRecord>, options: TrainKeywordsOptions = {}): RankerModel {
  checkOptionsObject('trainKeywords', options);
  const all = [...records];
  const language = languageFor(options.language) ?? languageOf(all);
  const tagger = language ? taggerOn({ language }, options.tagger) : taggerFor(options.tagger);
  return trainRanker(all, { ...options, language, tagger });
}
