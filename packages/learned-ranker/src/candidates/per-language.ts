import type { Language } from '@keygist/core';

/** Works out `prepare` once for each language. */
export function perLanguage<Value>(prepare: (language: Language) => Value): (language: Language) => Value {
  const cache = new WeakMap<Language, Value>();
  return (language) => {
    if (!cache.has(language)) cache.set(language, prepare(language));
    return cache.get(language) as Value;
  };
}
