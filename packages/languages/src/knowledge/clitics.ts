import { NONE } from './none.js';

/**
 * Small words that are written as part of another, their host. They come off a keyword, and end its phrase. A pattern
 * for prefixes starts with `^`, and one for suffixes ends with `$`; both are tried on a word in lower case.
 */
export interface Clitics {
  /** These come off unless the document or `hosts` shows them to belong to the word. */
  readonly prefixes: RegExp | undefined;
  readonly suffixes: RegExp | undefined;
  /** These come off only if the document or `hosts` shows the rest to be a word. */
  readonly doubtfulPrefixes: RegExp | undefined;
  readonly doubtfulSuffixes: RegExp | undefined;
  /** Words that are known to stand with no clitic, above all those that only look as if they had one. */
  readonly hosts: ReadonlySet<string>;
}

export const CLITICS: Clitics = {
  prefixes: undefined,
  suffixes: undefined,
  doubtfulPrefixes: undefined,
  doubtfulSuffixes: undefined,
  hosts: NONE,
};
