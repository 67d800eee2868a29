import type { Tagger } from '@keygist/core';

/** A tagger that knows its language, and loads its weights on first use. */
export function lazyTagger(language: string, load: () => Tagger): Tagger {
  let loaded: Tagger | undefined;
  return {
    name: language,
    language,
    tag: (document) => (loaded ??= load()).tag(document),
    joins: (document) => (loaded ??= load()).joins?.(document),
  };
}
