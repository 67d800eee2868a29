import { FIELDS } from './knowledge/index.js';
import type { Language } from './language.js';

/** A language that knows its code and name, and loads the rest on first use. */
export function lazyLanguage(code: string, name: string, load: () => Language): Language {
  let loaded: Language | undefined;
  const language = { code, name };
  for (const field of [...FIELDS, 'stopwords', 'stem', 'fold'] as const) {
    Object.defineProperty(language, field, { enumerable: true, get: () => (loaded ??= load())[field] });
  }
  return language as Language;
}
