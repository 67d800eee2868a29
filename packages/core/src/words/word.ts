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
  /** How many of its first and last characters are clitics, such as a particle or a possessive's `'s`. */
  readonly before: number;
  readonly after: number;
}

/** Where a word's clitics end and begin. */
export type Cut = Pick<Word, 'before' | 'after'>;

/** One of the word's forms, such as its `text`, without the clitics. */
export function hostOf(form: string, { before, after }: Cut): string {
  return before + after === 0 ? form : form.slice(before, form.length - after);
}

// Every new word has its last characters tested, and a code costs far less to test than `endsWith` does.
const FULL_STOP = 0x2e;
const APOSTROPHE = 0x27;

/** The only capitals that any locale lowers in a way of its own. */
const LOCAL_CAPITALS = /[IJÌÍĨĮİ]/;

export function toLower(text: string, { casingLocale }: Language): string {
  const lower = casingLocale && LOCAL_CAPITALS.test(text) ? text.toLocaleLowerCase(casingLocale) : text.toLowerCase();
  return lower.includes('’') ? lower.replaceAll('’', "'") : lower;
}

const PLAINLY_CAPITALIZED = /^[A-Z][a-z]+$/;
const CAPITALIZED_PARTS = /^\p{Lu}\P{Lu}*(?:[-'’]\p{Lu}\P{Lu}*)*$/u;

function casingOf(text: string, lower: string): number {
  if (text === lower) return Casing.Lower;
  if (PLAINLY_CAPITALIZED.test(text)) return Casing.Capitalized;
  if (text.toLowerCase() === text) return Casing.Lower;
  if (text === text.toUpperCase()) return Casing.Upper;
  return text.slice(1) === lower.slice(1) || CAPITALIZED_PARTS.test(text) ? Casing.Capitalized : Casing.Mixed;
}

/** Whether `stopwords` holds the word, whose last full stop and inner spaces a list may leave off: etc, z.b. */
export function isListed(lower: string, stopwords: ReadonlySet<string>): boolean {
  if (stopwords.has(lower)) return true;
  const dotted = lower.length > 2 && lower.charCodeAt(lower.length - 1) === FULL_STOP;
  return dotted && stopwords.has(lower.slice(0, -1).replace(/\s/g, ''));
}

/** An elided word or a piece of an ending, which is a stop word under any list. */
export function isBound(lower: string, { elisions, boundWords }: Language): boolean {
  return (elisions.size > 0 && lower.endsWith("'")) || boundWords?.test(lower) === true;
}

function possessiveLength(lower: string): number {
  const last = lower.length - 1;
  if (last < 2) return 0;
  if (lower.charCodeAt(last - 1) === APOSTROPHE) return lower.endsWith('s') ? 2 : 0;
  return lower.charCodeAt(last) === APOSTROPHE && lower.endsWith("s'") ? 1 : 0;
}

/** In small letters, one such as "approx." or "např." is a function word. With a capital it may be part of a name. */
function isSmallAbbreviation(text: string, { abbreviations, closingAbbreviations }: Language): boolean {
  return (
    text.charCodeAt(text.length - 1) === FULL_STOP &&
    (isListed(text, abbreviations) || isListed(text, closingAbbreviations))
  );
}

export function createWord(id: number, text: string, language: Language): Word {
  const lower = toLower(text, language);
  const stop = isListed(lower, language.stopwords) || isBound(lower, language) || isSmallAbbreviation(text, language);
  const after = !stop && language.possessives ? possessiveLength(lower) : 0;
  const key = language.fold(after === 0 ? lower : lower.slice(0, -after));
  return { id, text, lower, key, casing: casingOf(text, lower), stop, possessive: after > 0, before: 0, after };
}

/** The same spelling read as a host and its clitics. It has the host's key, and a number is no content with them either. */
export function cutWord(id: number, word: Word, cut: Cut, language: Language): Word {
  const { text, lower, casing, possessive } = word;
  const host = createWord(id, hostOf(text, cut), language);
  const stop = host.stop || !/\p{L}/u.test(host.text);
  return { id, text, lower, key: host.key, casing, stop, possessive, before: cut.before, after: cut.after };
}
