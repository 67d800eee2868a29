import { type Extractor, KeygistError } from '@keygist/core';
import { isExtractor } from '@keygist/core/internal';
import { ensemble } from '@keygist/ensemble';
import { learned } from '@keygist/learned-ranker';
import { multipartiteRank } from '@keygist/multipartiterank';
import { positionRank } from '@keygist/positionrank';
import { rake } from '@keygist/rake';
import { take } from '@keygist/take';
import { textRank } from '@keygist/textrank';
import { topicCentrality } from '@keygist/topic-centrality';
import { yake } from '@keygist/yake';

const METHODS: readonly Extractor[] = [
  learned,
  ensemble,
  textRank,
  rake,
  take,
  topicCentrality,
  yake,
  positionRank,
  multipartiteRank,
  // The generator adds each new extractor above this line.
];

/** Every keyword method by name, the default first: the one table that the CLI, the benchmark and the playground read. */
export const extractors: ReadonlyMap<string, Extractor> = new Map(METHODS.map((method) => [method.name, method]));

/** The extractor itself, or the one of that name. `others` are further names that the caller accepts. */
export function extractorFor(method: string | Extractor, others: readonly string[] = []): Extractor {
  const extractor = isExtractor(method) ? method : extractors.get(method);
  if (extractor) return extractor;
  const names = [...new Set([...others, ...extractors.keys()])].join(', ');
  const given = typeof method === 'string' ? JSON.stringify(method) : `of this ${typeof method}`;
  throw new KeygistError(
    'INVALID_OPTION',
    `There is no method ${given}. Use one of ${names}, or an extractor of your own.`,
  );
}
