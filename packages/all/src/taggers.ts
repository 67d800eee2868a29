import type { Language, Tagger } from '@keygist/core';
import { english } from '@keygist/languages/en';
import { loadTaggers } from './deferred.cjs';

let table: ReadonlyMap<string, Tagger> | undefined;

/** The language's tagger, if it has one. It loads its weights when it first tags. For English there is none here, as each method brings its own. */
export function taggerOf(language: Language): Tagger | undefined {
  return language === english ? undefined : (table ??= loadTaggers()).get(language.code);
}
