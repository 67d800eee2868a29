import { KeygistError, type Language } from '@keygist/core';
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
  const [code] = name.trim().toLowerCase().split(/[-_]/);
  if (code === 'en' || code === 'english') return english;
  const language =
    allLanguages().get(ALIASES.get(code) ?? code) ??
    [...allLanguages().values()].find((known) => known.name.toLowerCase() === code);
  if (language) return language;
  const message = `There is no language ${JSON.stringify(name.slice(0, 40))}. Use auto or one of ${languageCodes().join(', ')}.`;
  throw new KeygistError('INVALID_OPTION', message);
}
