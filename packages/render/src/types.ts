// Results are described by their shape, so that this package installs none of those that make them.

export interface Span {
  field: 'text' | 'title';
  start: number;
  end: number;
}

export interface Keyword {
  text: string;
  score: number;
  spans: Span[];
}

export interface ExplainedPhrase extends Keyword {
  status: 'extracted' | 'candidate' | 'pruned';
  /** One for each member of the ensemble: null where it did not find the phrase. */
  votes: readonly ({ score: number; extracted: boolean } | null)[];
}

export interface Explanation {
  extractors: readonly string[];
  phrases: readonly ExplainedPhrase[];
}

export interface Sentence {
  text: string;
  score: number;
  start: number;
  end: number;
}

/** What came of one document. */
export interface Success {
  /** Any JSON value. */
  id: unknown;
  language: string;
  title?: string;
  /** The text that the offsets index. It is shown if it is given. */
  text?: string;
  keywords?: readonly Keyword[];
  sentences?: readonly Sentence[];
  explanation?: Explanation;
}

export interface Failure {
  id: unknown;
  error: { code: string; message: string };
}

export type Result = Success | Failure;

export interface Layout {
  /** What was asked for. The HTML page shows both, if it is given both. */
  subject: 'keywords' | 'sentences';
  /** Whether there may be any number of results, and not exactly one. */
  collection: boolean;
  /** Whether the results carry their `text`. */
  includeText?: boolean;
}

/** The output is `head`, the rendered results with `separator` between them, and `tail`, so it can be streamed. */
export interface Format {
  head: string;
  render(result: Result): string;
  separator: string;
  tail: string;
}
