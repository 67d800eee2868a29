import type { KeyphraseRecord } from '@keygist/corpora';
import { english } from '@keygist/languages/en';
import { portuguese } from '@keygist/languages/pt';
import { ANY_TAGGER, type RankerModel } from '../src/model/file.js';
import { type Example, toExample } from '../src/training/examples.js';
import { fit, type FitOptions } from '../src/training/fit.js';
import { readLabelled } from './training-sets.js';

/** A training file, with the weight of all its documents together, and the most of them to read. */
export type Source = readonly [file: string, weight: number, most?: number];

/** What a shipped model is trained on. */
export interface Recipe {
  readonly sources: readonly Source[];
  readonly tagged: boolean;
  readonly options: FitOptions;
}

export interface Labelled {
  readonly genre: string;
  readonly record: KeyphraseRecord;
  readonly example: Example;
}

const FOREST = { trees: 200, learningRate: 0.12, columnShare: 0.5 };

const ENGLISH: readonly Source[] = [
  ['keyphrases/inspec-train', 1000],
  ['keyphrases/inspec-dev', 500],
  ['keyphrases/semeval2017-train', 375],
  ['keyphrases/semeval2010-train', 430],
  ['keyphrases/kpcrowd-train', 870],
  ['keyphrases/kdd-train', 400],
  ['summaries/cnn-train', 180, 300],
  ['summaries/gum-train', 90],
  ['summaries/aclpapers-train', 90, 300],
];

export const RECIPES: Record<string, Recipe> = {
  english: { sources: ENGLISH, tagged: true, options: { forest: FOREST } },
  neutral: {
    sources: [...ENGLISH, ['keyphrases/broadcast-pt-dev', 190]],
    tagged: false,
    options: { forest: FOREST, mostWeights: 1 << 14 },
  },
};

export function label({ sources, tagged }: Recipe): Labelled[] {
  return sources.flatMap(([file, weight, most]) =>
    readLabelled(file, most).map((record, _, all) => {
      const language = record.language === 'pt' ? portuguese : english;
      const example = toExample({ ...record, weight: weight / all.length }, language, tagged ? undefined : null);
      return {
        genre: file.replace(/^\w+\/|-(train|dev)$/g, ''),
        record,
        example: { ...example, teachesWords: tagged },
      };
    }),
  );
}

export function cook({ tagged, options }: Recipe, documents: readonly Labelled[]): RankerModel {
  const examples = documents.map(({ example }) => example);
  return { ...fit(examples, options), tagger: tagged ? ANY_TAGGER : null };
}
