import { WEIGHT_STEP } from '../src/likeness.js';
import { FIRST_CODE, lineOf } from '../src/packed.js';
import type { Entry } from './modules.js';
import { wordsOf } from './recipe.js';

/** Longer stop words are too rare to tell a language by. */
const LONGEST_SIGN = 8;
const ENTRIES_A_LINE = 8;
/** eld's languages that their script alone tells from all of ours. */
const TOLD_BY_SCRIPT = wordsOf('am bn el gu he hy ja ka kn ko lo ml or pa ta te th zh');

interface NgramData {
  readonly languages: Record<number, string>;
  readonly ngrams: Record<string, Record<number, number>>;
}

/** The source of a string that `readPacked` reads, with each list of small numbers as a value. */
function pack(entries: ReadonlyMap<string, readonly number[]>): string {
  const lines = new Array<string>(Math.ceil(entries.size / ENTRIES_A_LINE) | 1).fill(' ');
  for (const [key, numbers] of entries)
    lines[lineOf(key, lines.length)] += `${key}=${String.fromCharCode(...numbers.map((one) => FIRST_CODE + one))} `;
  return JSON.stringify(lines.join('\n'));
}

/** The text of `dist/signs.js`: what detection needs of every language, so that it need load none of them. */
export function signsModule(entries: readonly Entry[]): string {
  const listers = new Map<string, number[]>();
  const rows = entries.map(({ code, recipe: { takenFor, telltales }, stopwords }, place) => {
    for (const word of stopwords)
      if (word.length <= LONGEST_SIGN && !word.includes(' ')) listers.set(word, [...(listers.get(word) ?? []), place]);
    return `{ ...${JSON.stringify({ code, takenFor: wordsOf(takenFor) })}, telltales: ${telltales} }`;
  });
  return `// The stop words are edited from stopwords-iso, by Gene Diaz, under the MIT licence.
import { FIRST_CODE, readPacked } from './packed.js';

export const signs = [
  ${rows.join(',\n  ')},
];
const find = readPacked(${pack(listers)});
export const listersOf = (word) => find(word).split('').map((place) => place.charCodeAt(0) - FIRST_CODE);
`;
}

export const SIGNS_TYPES = `/** What tells a language from the others. It serves keygist's own detection, and may change in any release. */
export interface Signs {
  readonly code: string;
  /** The relatives that the n-gram detector takes it for, and spellings that tell it apart. */
  readonly takenFor: readonly string[];
  readonly telltales: RegExp | undefined;
}

export declare const signs: readonly Signs[];
/** The places in \`signs\` of the languages that have this short word on their stop list. */
export declare function listersOf(word: string): number[];
`;

/** The text of `dist/ngrams.js`, from the smallest of eld's models. eld does not export it, so its version is pinned. */
export async function ngramsModule(): Promise<string> {
  const entry = import.meta.resolve('eld/extrasmall');
  const { languages, ngrams }: NgramData = (await import(new URL('../ngrams/extrasmall.js', entry).href)).ngramsData;
  const { dictionary }: { dictionary: string[] } = await import(new URL('../dictionary.js', entry).href);
  // eld writes each byte beyond ASCII as a character of its own choosing.
  const byteOf = (written: string): string =>
    written === ' ' ? '_' : String.fromCharCode(dictionary.lastIndexOf(written));
  const codes = Object.values(languages).filter((code) => !TOLD_BY_SCRIPT.includes(code));
  const entries = new Map<string, number[]>();
  for (const [ngram, weights] of Object.entries(ngrams)) {
    const pairs = Object.entries(weights)
      .map(([id, weight]) => [codes.indexOf(languages[Number(id)]), Math.round(weight / WEIGHT_STEP)])
      .filter(([place]) => place >= 0);
    if (pairs.length > 0) entries.set([...ngram].map(byteOf).join(''), pairs.flat());
  }
  return `/*! Repacked from the n-grams of eld, copyright 2023 Nito T.M., under https://www.apache.org/licenses/LICENSE-2.0 */
import { likenessBy } from './likeness.js';

export const likenessOf = likenessBy(${JSON.stringify(codes)}, ${pack(entries)});
`;
}

export const NGRAMS_TYPES = `/** How like each language a lower-case text is. It serves keygist's own detection, and may change in any release. */
export declare function likenessOf(text: string): Map<string, number>;
`;
