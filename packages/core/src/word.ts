import type { Language } from '@keygist/languages';

/** How a word is capitalised: word (or no case at all), Word, WORD or WoRd. A lone capital is `Upper`. */
export const Casing = { Lower: 0, Capitalized: 1, Upper: 2, Mixed: 3 } as const;

/** One spelling, with all that depends on the spelling alone. Every token written that way shares it. */
export interface Word {
  /** Its number in the vocabulary. Meant for caches, never for ordering. */
  readonly id: number;
  /** As written, after mending. */
  readonly text: string;
  /** Lower case, with a straight apostrophe. */
  readonly lower: string;
  /** What its variants by case, plural and possessive share. */
  readonly key: string;
  readonly casing: number;
  /** On the language's own stop list. */
  readonly stop: boolean;
  readonly possessive: boolean;
}

export function toLower(text: string, language: Language): string {
  const lower = language.code === 'tr' ? text.toLocaleLowerCase('tr') : text.toLowerCase();
  return lower.includes('’') ? lower.replaceAll('’', "'") : lower;
}

function casingOf(text: string, lower: string): number {
  if (text === lower || text.toLowerCase() === text) return Casing.Lower;
  if (text === text.toUpperCase()) return Casing.Upper;
  const capitalized = text.slice(1) === lower.slice(1) || /^\p{Lu}\P{Lu}*(?:[-'’]\p{Lu}\P{Lu}*)*$/u.test(text);
  return capitalized ? Casing.Capitalized : Casing.Mixed;
}

/** Whether `stopwords` holds the word, whose full stop a list may leave off: etc, e.g. */
export function isListed(lower: string, stopwords: ReadonlySet<string>): boolean {
  return stopwords.has(lower) || (lower.endsWith('.') && lower.length > 2 && stopwords.has(lower.slice(0, -1)));
}

/** An elided word, or a Japanese particle or ending, which the segmenter cuts into more pieces than a list can hold. */
export function isBound(lower: string, { code }: Language): boolean {
  if (code === 'ja') return lower.length <= 2 && /^[\u3041-\u309f]+$/.test(lower);
  return code !== 'en' && lower.endsWith("'");
}

export function createWord(id: number, text: string, language: Language): Word {
  const lower = toLower(text, language);
  const stop = isListed(lower, language.stopwords) || isBound(lower, language);
  const possessive = !stop && language.code === 'en' && (lower.endsWith("'s") || lower.endsWith("s'"));
  const key = language.fold(possessive && lower.endsWith("'") ? lower.slice(0, -1) : lower);
  return { id, text, lower, key, casing: casingOf(text, lower), stop, possessive };
}
