import type { Verdicts } from './verdicts.js';

export { markdownTable } from '../../../scripts/tables.js';

export interface Run {
  /** The chosen methods, each after its job: `keywords rake`, `summarize lead`. */
  methods: readonly string[];
  verdicts: Verdicts;
  /** Puts a section's headline figures on the performance page, in the block of its name. */
  publish(markdown: string): void;
}

/** Measures one thing, and gives all its figures as Markdown, beside their targets. */
export type Section = (run: Run) => string | Promise<string>;
