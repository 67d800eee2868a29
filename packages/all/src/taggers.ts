import type { Language, Tagger } from '@keygist/core';
import { english } from '@keygist/languages/en';
import { loadTaggers } from './deferred.cjs';

let table: ReadonlyMap<string, Tagger> | undefined;

/** The tagger whose name is a language's code, other than English's. It loads its weights when it first tags. */
export function builtInTagger(name: string): Tagger | undefined {
  return (table ??= loadTaggers()).get(name);
}

/** The language's tagger, if it has one. For English there is none here, as each method brings its own. */
export function taggerOf(language: Language): Tagger | undefined {
  return language === english ? undefined : builtInTagger(language.code);
}
