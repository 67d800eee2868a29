import type { Entry } from './modules.js';
import { wordsOf } from './recipe.js';

/** Longer stop words are too rare to tell a language by. */
const LONGEST_SIGN = 8;

/** The text of `dist/signs.js`: what detection needs of every language, so that it need load none of them. */
export function signsModule(entries: readonly Entry[]): string {
  const rows = entries.map(({ code, recipe: { takenFor, telltales }, stopwords }) => {
    const words = stopwords.filter((word) => word.length <= LONGEST_SIGN && !word.includes(' ')).join(' ');
    return `{ ...${JSON.stringify({ code, stopwords: words, takenFor: wordsOf(takenFor) })}, telltales: ${telltales} }`;
  });
  return `// The stop words are edited from stopwords-iso, by Gene Diaz, under the MIT licence.
export const signs = [
  ${rows.join(',\n  ')},
];
`;
}

export const SIGNS_TYPES = `/** What tells a language from the others. It serves keygist's own detection, and may change in any release. */
export interface Signs {
  readonly code: string;
  /** Its short stop words, with spaces between them. */
  readonly stopwords: string;
  /** The relatives that the n-gram detector takes it for, and spellings that tell it apart. */
  readonly takenFor: readonly string[];
  readonly telltales: RegExp | undefined;
}

export declare const signs: readonly Signs[];
`;
