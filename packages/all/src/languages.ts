import type { Language } from '@keygist/core';
import { optionError } from '@keygist/core/internal';
import { english } from '@keygist/languages/en';
import { loadLanguages } from './deferred.cjs';

/** Codes that people use for a language that the stop lists name otherwise. */
const ALIASES = new Map([
  ['nb', 'no'],
  ['nn', 'no'],
  ['fil', 'tl'],
]);

let table: ReadonlyMap<string, Language> | undefined;

function allLanguages(): ReadonlyMap<string, Language> {
  return (table ??= loadLanguages());
}

/** The codes of the languages that can be named. */
export function languageCodes(): string[] {
  return [...allLanguages().keys()];
}

/** The language for a code such as `fr`, a tag such as `pt-BR`, or an English name such as `French`. */
export function languageNamed(name: string): Language {
  const [key] = name.trim().toLowerCase().split(/[-_]/);
  if (key === 'en' || key === 'english') return english;
  const language =
    allLanguages().get(ALIASES.get(key) ?? key) ??
    [...allLanguages().values()].find((known) => known.name.toLowerCase() === key);
  if (language) return language;
  const message = `There is no language ${JSON.stringify(name.slice(0, 40))}. Use auto or one of ${languageCodes().join(', ')}.`;
  throw optionError('language', () => message);
}
