import type { Tagger } from '@keygist/core';
import type { loaders } from '@keygist/languages/loaders';

// What most calls never need, each of which takes longer to load than a whole run. Bundlers follow these calls too.
declare const require: <Exports>(name: string) => Exports;

export function loadLanguageLoaders(): typeof loaders {
  return require<{ loaders: typeof loaders }>('@keygist/languages/loaders').loaders;
}

export function loadEnPosTagger(): Tagger {
  return require<{ enPosTagger: Tagger }>('@keygist/tagger-en-pos').enPosTagger;
}

export function loadTaggers(): ReadonlyMap<string, Tagger> {
  return require<{ taggers: ReadonlyMap<string, Tagger> }>('@keygist/taggers/all').taggers;
}
