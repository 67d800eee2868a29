import type { Language } from '@keygist/core';
import { optionError } from '@keygist/core/internal';
import { english } from '@keygist/languages/en';
import { loadLanguageLoaders } from './deferred.cjs';

/** Codes that people use for a language that the stop lists name otherwise. */
const ALIASES = new Map([
  ['nb', 'no'],
  ['nn', 'no'],
  ['fil', 'tl'],
]);

type Loaders = ReturnType<typeof loadLanguageLoaders>;

let table: Loaders | undefined;
const loaded = new Map<object, Language>();

function allLanguages(): Loaders {
  return (table ??= loadLanguageLoaders());
}

/** The codes of the languages that can be named. */
export function languageCodes(): string[] {
  return [...allLanguages().keys()];
}

/** The language for a code such as `fr`, a tag such as `pt-BR`, or an English name such as `French`. */
export function languageNamed(name: string): Language {
  const [key] = name.trim().toLowerCase().split(/[-_]/);
  if (key === 'en' || key === 'english') return english;
  const loader =
    allLanguages().get(ALIASES.get(key) ?? key) ??
    [...allLanguages().values()].find((known) => known.name.toLowerCase() === key);
  if (loader) return loaded.getOrInsertComputed(loader, loader.load);
  const message = `There is no language ${JSON.stringify(name.slice(0, 40))}. Use auto or one of ${languageCodes().join(', ')}.`;
  throw optionError('language', () => message);
}
