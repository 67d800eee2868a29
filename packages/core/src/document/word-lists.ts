import type { Language } from '@keygist/languages';

export type WordList = readonly string[] | ReadonlySet<string>;

export function isWordList(value: unknown): value is WordList {
  return (Array.isArray(value) || value instanceof Set) && [...value].every((entry) => typeof entry === 'string');
}

/** Prepares a caller's list once and not for each document, and again if the caller has changed it since. */
export function perList<Prepared>(
  prepare: (entries: readonly string[], language: Language) => Prepared,
): (list: WordList, language: Language) => Prepared {
  const cache = new WeakMap<WordList, { entries: string[]; language: Language; prepared: Prepared }>();
  return (list, language) => {
    const entries = [...list];
    const known = cache.get(list);
    const unchanged = known?.entries.length === entries.length && known.entries.every((one, at) => one === entries[at]);
    if (unchanged && known.language === language) return known.prepared;
    const prepared = prepare(entries, language);
    cache.set(list, { entries, language, prepared });
    return prepared;
  };
}
