import type { Forest } from '@keygist/boosting';
import { analyze } from '@keygist/core';
import { readCorpus } from '@keygist/corpora';
import type { Reader } from '../src/learned/reading.js';
import { agreementFeatures } from '../src/together/agreement-features.js';
import { poolOf } from '../src/together/pool.js';
import { usesIn } from './examples.js';
import { fitCounts } from './fit.js';
import { isInText } from './lexicon.js';

/** The training files of several documents with one summary. */
export const COLLECTIONS = ['neus', 'fewsum'] as const;

/** At 1 the files would weigh the same, and at 0 each would weigh by its size. */
const BALANCE = 0.75;

export interface Group {
  readonly documents: readonly string[];
  readonly summaries: readonly string[];
}

export function readGroups(): Group[][] {
  return COLLECTIONS.map((name) => readCorpus<Group>(`collections/${name}-train`));
}

/** Fits how often a summary of several documents uses each term, as one model's lexicon reads them. */
export function fitAgreementForest(collections: readonly Group[][], read: Reader): Forest {
  const parts = collections.flatMap((groups) =>
    groups.map(({ documents, summaries }) => {
      const pool = poolOf(documents.map((text) => analyze(text)));
      const reading = read(pool.sentences);
      const labels = usesIn(summaries, pool.sentences.document);
      return {
        table: agreementFeatures(reading, pool).table,
        labels,
        weights: labels.map((_, term) => Number(isInText(reading, term)) * groups.length ** -BALANCE),
      };
    }),
  );
  return fitCounts(parts);
}
