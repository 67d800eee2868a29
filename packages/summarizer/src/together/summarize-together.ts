import { analyze, type Input, KeygistError } from '@keygist/core';
import { isDocument, pooledFor, textsOf } from '@keygist/core/internal';
import type { Choice } from '../selection.js';
import { checkSummaryOptions, choose, type Sentence, sentenceOf, type SummaryOptions } from '../summarize.js';
import { checkTotalLength, type Pool, poolOf } from './pool.js';
import { scorerOn } from './scorers.js';

/** One of several documents, with the name that its sentences come back under. */
export type Source = string | (Exclude<Input, string> & { readonly id?: string | number });

export interface SourcedSentence extends Sentence {
  /** Its document's `id`, or else that document's place in the list. The offsets are into that document's text. */
  id: string | number;
}

interface OrderedSource {
  readonly source: Source;
  readonly id: string | number;
  readonly title: string;
  readonly text: string;
}

function compare(one: string | number, other: string | number): number {
  return one < other ? -1 : Number(one > other);
}

/** The documents in an order that depends only on what they hold. */
function inFixedOrder(sources: Iterable<Source>): OrderedSource[] {
  if (typeof sources !== 'object' || sources === null || !(Symbol.iterator in sources)) {
    throw new KeygistError('INVALID_INPUT', 'The documents must be an array of strings, or of { id, title, text }.');
  }
  const ordered = Array.from(sources, (source, index) => ({
    ...textsOf(source),
    source,
    id: typeof source === 'string' ? index : (source.id ?? index),
  }));
  checkTotalLength(ordered);
  return ordered.sort(
    (one, other) =>
      compare(one.text, other.text) || compare(one.title, other.title) || compare(`${one.id}`, `${other.id}`),
  );
}

/** Puts the document with the best sentence first, and keeps each document's sentences in reading order. */
function bestSourceFirst(choices: Choice[], { sources }: Pool): Choice[] {
  const best = new Map<number, number>();
  for (const { sentence, score } of choices)
    best.set(sources[sentence], Math.max(score, best.get(sources[sentence]) ?? 0));
  const standing = ({ sentence }: Choice): number => best.get(sources[sentence]) ?? 0;
  return choices.sort((one, other) => standing(other) - standing(one));
}

/** One summary of several documents in one language: what they agree on, said once, whatever order they come in. */
export function summarizeTogether(sources: Iterable<Source>, options: SummaryOptions = {}): SourcedSentence[] {
  checkSummaryOptions('summarizeTogether', options);
  const ordered = inFixedOrder(sources);
  if (ordered.length === 0) return [];
  const first = ordered[0].source;
  const { language = isDocument(first) ? first.language : undefined, stopwords, chars } = options;
  return pooledFor(
    ordered.map(({ source }) => source),
    () => {
      const pool = poolOf(ordered.map(({ source }) => analyze(source, { language, stopwords })));
      const choices = choose(pool.sentences, { ...options, scorer: scorerOn(pool, options.scorer) });
      return bestSourceFirst(choices, pool).flatMap(({ sentence, score }) => {
        const source = pool.sources[sentence];
        const [start, end] = [pool.sentences.starts, pool.sentences.ends].map(
          (tokens) => tokens[sentence] - pool.shifts[source],
        );
        const found = sentenceOf(pool.documents[source], start, end, score, chars);
        return found ? { id: ordered[source].id, ...found } : [];
      });
    },
  );
}
