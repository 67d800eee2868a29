import type { Language } from './language.js';
import { lookupForm } from './spelling.js';

/** What {@link defineLanguage} takes. See {@link Language} for the meaning of each field. */
export interface LanguageDefinition {
  readonly code: string;
  readonly name: string;
  readonly stopwords: Iterable<string>;
  readonly abbreviations?: Iterable<string>;
  readonly closingAbbreviations?: Iterable<string>;
  readonly elisions?: Iterable<string>;
  /** By default the word itself. */
  readonly stem?: (word: string) => string;
  /** By default the stem. */
  readonly fold?: (word: string) => string;
}

type ListField = 'stopwords' | 'abbreviations' | 'closingAbbreviations' | 'elisions';

function invalid(field: string, expected: string): Error {
  return Object.assign(new Error(`A language's "${field}" must be ${expected}.`), { code: 'INVALID_OPTION' });
}

function wordSet(definition: LanguageDefinition, field: ListField): Set<string> {
  const list = definition[field] ?? (field === 'stopwords' ? undefined : []);
  const expected = 'an array or a Set of strings';
  if (typeof list !== 'object' || !(Symbol.iterator in list)) throw invalid(field, expected);
  const words = new Set<string>();
  for (const entry of list) {
    if (typeof entry !== 'string') throw invalid(field, expected);
    const word = lookupForm(entry.trim(), definition.code);
    const marked = word.endsWith(field === 'elisions' ? "'" : '.');
    words.add(marked ? word.slice(0, -1) : word);
  }
  words.delete('');
  return words;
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
  return {
    code,
    name,
    stopwords: wordSet(definition, 'stopwords'),
    abbreviations: wordSet(definition, 'abbreviations'),
    closingAbbreviations: wordSet(definition, 'closingAbbreviations'),
    elisions: wordSet(definition, 'elisions'),
    stem,
    fold,
  };
}
