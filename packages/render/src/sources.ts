import { inertJson } from './inert.js';
import type { GroupSummary } from './types.js';

/** For each sentence, the index of its document among the sources. Documents from different files may have the same id. */
export function homesOf({ sentences, sources = [] }: GroupSummary): (number | undefined)[] {
  return sentences.map(({ id, text, start, end }) => {
    const named = sources.flatMap((source, at) => (inertJson(source.id) === inertJson(id) ? [at] : []));
    return named.find((at) => sources[at].text.slice(start, end) === text) ?? named.at(0);
  });
}
