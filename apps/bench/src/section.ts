import type { Verdicts } from './verdicts.js';

export { markdownTable } from '../../../checks/reports/markdown.js';

export interface Run {
  /** The chosen methods, each after its job: `keywords rake`, `summarize lead`. */
  methods: readonly string[];
  verdicts: Verdicts;
}

/** Measures one thing, and gives the Markdown for the page's block of the same name. */
export type Section = (run: Run) => string | Promise<string>;
