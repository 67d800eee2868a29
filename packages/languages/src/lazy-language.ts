import { FIELDS } from './knowledge/index.js';
import type { Language } from './language.js';

const LOAD = Symbol('load');

interface Lazy {
  readonly [LOAD]: () => Language;
}

/** All languages share these getters. With getters of its own, each would become a slow dictionary in V8. */
const GETTERS = Object.fromEntries(
  [...FIELDS, 'stopwords' as const, 'stem' as const, 'fold' as const].map((field) => {
    function get(this: Lazy): unknown {
      return this[LOAD]()[field];
    }
    return [field, { enumerable: true, get }];
  }),
);

/** A language that knows its code and name, and loads the rest on first use. */
export function lazyLanguage(code: string, name: string, load: () => Language): Language {
  let loaded: Language | undefined;
  const value = (): Language => (loaded ??= load());
  return Object.defineProperties({ code, name }, { [LOAD]: { value }, ...GETTERS }) as Language;
}
