import type { Language } from '@keygist/languages';

export type WordList = readonly string[] | ReadonlySet<string>;

export function isWordList(value: unknown): value is WordList {
  return (Array.isArray(value) || value instanceof Set) && [...value].every((entry) => typeof entry === 'string');
}

/** Prepares a caller's list once and not for each document, and again if the caller has changed it since. */
export function perList<Prepared>(
  prepare: (entries: readonly string[], language: Language) => Prepared,
): (list: WordList, language: Language) => Prepared {
  const cache = new WeakMap<WordList, { entries: string[]; prepared: WeakMap<Language, Prepared> }>();
  return (list, language) => {
    const entries = [...list];
    let known = cache.get(list);
    if (known?.entries.length !== entries.length || known.entries.some((one, at) => one !== entries[at])) {
      cache.set(list, (known = { entries, prepared: new WeakMap() }));
    }
    return known.prepared.getOrInsertComputed(language, () => prepare(entries, language));
  };
}
