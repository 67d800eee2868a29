import { CLAUSES, type Clauses } from './clauses.js';
import { CLITICS, type Clitics } from './clitics.js';
import { DISCOURSE, type Discourse } from './discourse.js';
import { GRAMMAR, type Grammar } from './grammar.js';
import { LAYOUT, type Layout } from './layout.js';
import { TOPICS, type Topics } from './topics.js';
import { WRITING, type Writing } from './writing.js';

/** What a language may say of itself. All of it is plain data, and all of it has a default. */
export interface Knowledge extends Writing, Clitics, Layout, Grammar, Topics, Discourse, Clauses {}

/** The same, with any of its fields left out and each set of words written as a `List`. */
export type Written<List> = {
  readonly [Field in keyof Knowledge]?: Knowledge[Field] extends ReadonlySet<string> ? List : Knowledge[Field];
};

export const DEFAULTS: Knowledge = {
  ...WRITING,
  ...CLITICS,
  ...LAYOUT,
  ...GRAMMAR,
  ...TOPICS,
  ...DISCOURSE,
  ...CLAUSES,
};

export const FIELDS = /* @__PURE__ */ Object.keys(DEFAULTS) as (keyof Knowledge)[];
