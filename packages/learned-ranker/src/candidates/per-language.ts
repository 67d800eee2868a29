import type { Language } from '@keygist/core';

/** Works out `prepare` once for each language. */
export function perLanguage<Value>(prepare: (language: Language) => Value): (language: Language) => Value {
  const cache = new WeakMap<Language, Value>();
  return (language) => cache.getOrInsertComputed(language, prepare);
}
