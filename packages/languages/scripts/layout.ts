import type { Recipe } from './recipe.js';

/** A language's words for the parts of a letter or an article, each as alternatives. */
export interface LayoutWords {
  readonly greetings: RegExp;
  readonly signOffs: RegExp;
  /** What stands before a number in a caption: "Figure". */
  readonly figures: RegExp;
  /** What stands before a colon and a link: "Read more". */
  readonly pointers: RegExp;
  readonly advertisements: RegExp;
  /** What stands before a colon in a credit: "Photo". */
  readonly pictures: RegExp;
  readonly notices: RegExp;
  readonly abstracts: RegExp;
  readonly references: RegExp;
}

function pattern(around: TemplateStringsArray, ...words: RegExp[]): RegExp {
  return new RegExp(String.raw(around, ...words.map(({ source }) => `(?:${source})`)), 'i');
}

/** The patterns of a language that sets these parts out as English does. */
export function layoutFrom(words: LayoutWords): Partial<Recipe> {
  return {
    // A greeting needs its mark, since many are adjectives too: "Beste films".
    greeting: pattern`${words.greetings},?(?: [^\s,]{1,20}){0,4}\s?[,!:]$`,
    signOff: pattern`${words.signOffs}\s?[,.!]?$`,
    caption: pattern`${words.figures} [\dIVX]{1,4}(?:\.\d+)?[a-z]?\s?(?::|\.\s|\.$|[–—-] )|${words.pointers}\s?:|${words.advertisements}$`,
    credit: pattern`\(?${words.pictures}\s?:`,
    notice: pattern`copyright (?:©|\(c\)|\d{4})|all rights reserved|${words.notices}`,
    abstractHeading: pattern`${words.abstracts}\s?(?:$|[:.—–-])`,
    referencesHeading: pattern`${words.references}\s?:?$`,
  };
}
