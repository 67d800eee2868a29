import { DEFAULTS, FIELDS, type Knowledge, type Written } from './knowledge/index.js';
import type { Language } from './language.js';
import { lookupForm } from './spelling.js';
import { WordSet } from './word-set.js';

/** What {@link defineLanguage} takes. See {@link Language} for the meaning of each field. */
export interface LanguageDefinition extends Written<Iterable<string>> {
  readonly code: string;
  readonly name: string;
  readonly stopwords: Iterable<string>;
  /** By default the word itself. */
  readonly stem?: (word: string) => string;
  /** By default the stem. */
  readonly fold?: (word: string) => string;
}

function invalid(field: string, expected: string): Error {
  return Object.assign(new Error(`A language's "${field}" must be ${expected}.`), { code: 'INVALID_OPTION' });
}

function wordSet(definition: LanguageDefinition, field: keyof Knowledge | 'stopwords'): Set<string> {
  const list = definition[field];
  const expected = 'an array or a Set of strings';
  if (typeof list !== 'object' || list === null || !(Symbol.iterator in list)) throw invalid(field, expected);
  const words = new WordSet();
  for (const entry of list) {
    if (typeof entry !== 'string') throw invalid(field, expected);
    const word = lookupForm(entry.trim(), definition.casingLocale);
    const marked = word.endsWith(field === 'elisions' ? "'" : '.');
    words.add(marked ? word.slice(0, -1) : word);
  }
  words.delete('');
  return words;
}

function knowledgeOf(definition: LanguageDefinition, field: keyof Knowledge): unknown {
  const value = definition[field];
  const usual = DEFAULTS[field];
  if (value === undefined || value === null) return usual;
  if (usual instanceof Set) return wordSet(definition, field);
  if (usual === undefined && !(value instanceof RegExp)) throw invalid(field, 'a regular expression');
  if (usual !== undefined && typeof value !== typeof usual) throw invalid(field, `of the type ${typeof usual}`);
  return value;
}

/** The code itself, if it is a locale whose capital I does not become the usual i. */
function casingLocaleOf(code: string): string {
  return /^[a-z]{2,3}$/.test(code) && 'I'.toLocaleLowerCase(code) !== 'i' ? code : '';
}

/** Makes a language from word lists as people write them: `Dr.` is read as `dr`, and the elision `L’` as `l`. */
export function defineLanguage(definition: LanguageDefinition): Language {
  if (typeof definition !== 'object' || definition === null) {
    throw invalid('definition', 'an object with a code, a name and stopwords');
  }
  const { code, name, stem = (word: string): string => word, fold = stem } = definition;
  for (const [field, value] of Object.entries({ code, name })) {
    if (typeof value !== 'string' || value === '') throw invalid(field, 'a string that is not empty');
  }
  for (const [field, value] of Object.entries({ stem, fold })) {
    if (typeof value !== 'function') throw invalid(field, 'a function from a word to a string');
  }
  const given = { ...definition, casingLocale: definition.casingLocale ?? casingLocaleOf(code) };
  const knowledge = Object.fromEntries(FIELDS.map((field) => [field, knowledgeOf(given, field)]));
  return { ...DEFAULTS, ...knowledge, code, name, stopwords: wordSet(given, 'stopwords'), stem, fold };
}
