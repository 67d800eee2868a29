import type { Tagger } from '@keygist/core';

/** A tagger that knows its language and whether it `joins` tokens, and loads its weights on first use. */
export function lazyTagger(language: string, joins: boolean, load: () => Tagger): Tagger {
  let loaded: Tagger | undefined;
  return {
    name: language,
    language,
    tag: (document) => (loaded ??= load()).tag(document),
    joins: (document) => (joins ? (loaded ??= load()).joins?.(document) : undefined),
  };
}
