import type { Language, Tagger } from '@keygist/core';

// What most calls never need, each of which takes longer to load than a whole run. Bundlers follow these calls too.
declare const require: <Exports>(name: string) => Exports;

export function loadLanguages(): ReadonlyMap<string, Language> {
  return require<{ languages: ReadonlyMap<string, Language> }>('@keygist/languages/all').languages;
}

export function loadEnPosTagger(): Tagger {
  return require<{ enPosTagger: Tagger }>('@keygist/tagger-en-pos').enPosTagger;
}

export function loadTaggers(): ReadonlyMap<string, Tagger> {
  return require<{ taggers: ReadonlyMap<string, Tagger> }>('@keygist/taggers/all').taggers;
}
