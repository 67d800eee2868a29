import type { Extractor } from '@keygist/core';
import { isExtractor, optionError } from '@keygist/core/internal';
import { ensemble } from '@keygist/ensemble';
import { learned } from '@keygist/learned-ranker';
import { multipartiteRank } from '@keygist/multipartiterank';
import { positionRank } from '@keygist/positionrank';
import { rake } from '@keygist/rake';
import { take } from '@keygist/take';
import { textRank } from '@keygist/textrank';
import { topicCentrality } from '@keygist/topic-centrality';
import { yake } from '@keygist/yake';

const METHODS = {
  learned,
  ensemble,
  textrank: textRank,
  rake,
  take,
  'topic-centrality': topicCentrality,
  yake,
  positionrank: positionRank,
  multipartiterank: multipartiteRank,
  // The generator adds each new extractor above this line.
};

export type Methods = typeof METHODS;
export type KeywordMethod = keyof Methods;

/** Its keys are names that the types accept, and any string can be looked up. */
interface MethodTable extends ReadonlyMap<KeywordMethod, Extractor> {
  get(name: string): Extractor | undefined;
  has(name: string): boolean;
}

/** Every keyword method by name, the default first: the one table that the CLI, the benchmark and the playground read. */
export const extractors: MethodTable = new Map(Object.entries(METHODS) as [KeywordMethod, Extractor][]);

/** The extractor itself, or the one of that name. `others` are further names that the caller accepts. */
export function extractorFor(method: string | Extractor, others: readonly string[] = []): Extractor {
  const extractor = isExtractor(method) ? method : extractors.get(method);
  if (extractor) return extractor;
  const names = [...new Set([...others, ...extractors.keys()])].join(', ');
  const given = typeof method === 'string' ? JSON.stringify(method) : `of this ${typeof method}`;
  throw optionError('method', () => `There is no method ${given}. Use one of ${names}, or an extractor of your own.`);
}
