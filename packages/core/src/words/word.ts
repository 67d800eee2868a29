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

export function toLower(text: string, { casingLocale }: Language): string {
  const lower = casingLocale ? text.toLocaleLowerCase(casingLocale) : text.toLowerCase();
  return lower.includes('’') ? lower.replaceAll('’', "'") : lower;
}

function casingOf(text: string, lower: string): number {
  if (text === lower || text.toLowerCase() === text) return Casing.Lower;
  if (text === text.toUpperCase()) return Casing.Upper;
  const capitalized = text.slice(1) === lower.slice(1) || /^\p{Lu}\P{Lu}*(?:[-'’]\p{Lu}\P{Lu}*)*$/u.test(text);
  return capitalized ? Casing.Capitalized : Casing.Mixed;
}

/** Whether `stopwords` holds the word, whose last full stop and inner spaces a list may leave off: etc, z.b. */
export function isListed(lower: string, stopwords: ReadonlySet<string>): boolean {
  return (
    stopwords.has(lower) ||
    (lower.endsWith('.') && lower.length > 2 && stopwords.has(lower.slice(0, -1).replace(/\s/g, '')))
  );
}

/** An elided word or a piece of an ending, which is a stop word under any list. */
export function isBound(lower: string, { elisions, boundWords }: Language): boolean {
  return (elisions.size > 0 && lower.endsWith("'")) || boundWords?.test(lower) === true;
}

export function createWord(id: number, text: string, language: Language): Word {
  const lower = toLower(text, language);
  const stop = isListed(lower, language.stopwords) || isBound(lower, language);
  const possessive = !stop && language.possessives && (lower.endsWith("'s") || lower.endsWith("s'"));
  const key = language.fold(possessive && lower.endsWith("'") ? lower.slice(0, -1) : lower);
  return { id, text, lower, key, casing: casingOf(text, lower), stop, possessive };
}
