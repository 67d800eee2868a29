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
  /** Who said it, in a transcript. */
  speaker?: string;
}

/** Names a document. */
export interface Source {
  /** Any JSON value. */
  id: unknown;
  /** The input's own columns that are carried through, each with any JSON value. */
  fields?: Readonly<Record<string, unknown>>;
}

/** How a text is written, for a page to voice it and lay it out. */
export interface Writing {
  language?: string;
  /** By default, the text's first letter decides. */
  direction?: 'ltr' | 'rtl';
}

/** What came of one document. */
export interface Success extends Source, Writing {
  language: string;
  /** The pages of a PDF that are pictures, and so gave no words. */
  unreadPages?: readonly number[];
  title?: string;
  /** The text that the offsets index. It is shown if it is given. */
  text?: string;
  keywords?: readonly Keyword[];
  sentences?: readonly Sentence[];
  explanation?: Explanation;
}

export interface Failure extends Source {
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
  /** The names of the results' `fields`. */
  fields?: readonly string[];
  /** What an HTML page opens with: an index of the results that will follow, and topics whose examples' ids index them. */
  overview?: { results: readonly Result[]; topics?: GroupTopics };
}

export interface Topic {
  text: string;
  score: number;
  /** How many of the group's documents hold it. */
  documents: number;
  /** A typical one of them. A long one is cut to the sentence that holds the phrase. */
  example: Source & Writing & { text: string };
}

/** What several documents are about. */
export interface GroupTopics {
  /** The value that they share, if they were grouped: any JSON value. */
  group?: unknown;
  documents: number;
  topics: readonly Topic[];
}

/** One summary of several documents. Each sentence names its own, whose text its offsets index. */
export interface GroupSummary {
  group?: unknown;
  sentences: readonly (Source & Sentence)[];
  /** The documents that the sentences come from. They are shown if they are given. */
  sources?: readonly (Writing & { id: unknown; title?: string; text: string })[];
}

export type GroupResult = GroupTopics | GroupSummary;

/** Here `collection` says that each result has a `group`, and `includeText` that each summary has its `sources`. */
export interface GroupLayout extends Omit<Layout, 'subject' | 'overview'> {
  subject: 'topics' | 'sentences';
}

/** The output is `head`, the rendered results with `separator` between them, and `tail`, so it can be streamed. */
export interface Format<Rendered = Result> {
  head: string;
  render(result: Rendered): string;
  separator: string;
  tail: string;
}
