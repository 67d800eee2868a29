import type { Language } from './language.js';

/** A language that knows its code and name, and loads the rest on first use. */
export function lazyLanguage(code: string, name: string, load: () => Language): Language {
  let language: Language | undefined;
  const loaded = (): Language => (language ??= load());
  return {
    code,
    name,
    get stopwords() {
      return loaded().stopwords;
    },
    get abbreviations() {
      return loaded().abbreviations;
    },
    get closingAbbreviations() {
      return loaded().closingAbbreviations;
    },
    get elisions() {
      return loaded().elisions;
    },
    stem: (word) => loaded().stem(word),
    fold: (word) => loaded().fold(word),
  };
}
