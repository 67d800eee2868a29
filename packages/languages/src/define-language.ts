import type { Language } from './language.js';

export interface LanguageDefinition {
  readonly code: string;
  readonly name: string;
  readonly stopwords: Iterable<string>;
  readonly abbreviations?: Iterable<string>;
  readonly closingAbbreviations?: Iterable<string>;
  readonly elisions?: Iterable<string>;
  readonly stem?: (word: string) => string;
  readonly fold?: (word: string) => string;
}

export function defineLanguage(definition: LanguageDefinition): Language {
  const { code, name, stem = (word) => word, fold = stem } = definition;
  return {
    code,
    name,
    stopwords: new Set(definition.stopwords),
    abbreviations: new Set(definition.abbreviations),
    closingAbbreviations: new Set(definition.closingAbbreviations),
    elisions: new Set(definition.elisions),
    stem,
    fold,
  };
}
