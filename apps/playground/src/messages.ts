import type { ExplainedPhrase, Keyword, Sentence } from '@keygist/all';
import type { GroupTopics, Segment } from '@keygist/render';

export interface Article {
  title?: string;
  text: string;
  /** The language that its file states. */
  language?: string;
}

/** The files that a source was read from. */
export interface Origin {
  names: string[];
  /** The column or key that holds the text, if the visitor named one. */
  textField?: string;
}

/** One text. It has an origin until it is edited. */
export interface TextSource extends Article {
  origin?: Origin;
}

export interface CollectionSource {
  documents: (Article & { id: unknown })[];
  origin: Origin;
}

export type Source = TextSource | CollectionSource;

/** What the page asks of the reader. */
export interface Opening {
  files: File[];
  textField?: string;
}

/** What could be read, and a message for each file or record that could not. */
export interface Opened {
  source?: Source;
  faults: string[];
  /** Whether naming the column with the text would help. */
  lacksField?: boolean;
}

/** What the page asks of the worker. */
export interface Question {
  source: Source;
  /** The method whose keywords are listed and highlighted. The default one if there is none of this name. */
  method: string;
  sentences: number;
}

/** Properties for an element that quotes a document, so that it is voiced and laid out in its own language. */
export type Quoting = Pick<HTMLElement, 'lang' | 'dir'>;

export interface Download {
  name: string;
  content: string;
}

/** A result as it is copied, and as it is downloaded. */
export interface Takeaway {
  text?: string;
  file?: Download;
}

export interface MethodResult {
  name: string;
  keywords: Keyword[];
  /** Why the method gave nothing, if it failed. */
  error?: string;
}

export interface Votes {
  members: string[];
  phrases: Pick<ExplainedPhrase, 'text' | 'score' | 'votes'>[];
}

/** The part of the topic association graph that is drawn. */
export interface Graph {
  /** Strongest first. */
  words: { word: string; strength: number }[];
  /** Pairs of indices into `words`. */
  links: [number, number][];
  /** The number of words in the whole graph. */
  total: number;
}

/** All that depends on the text alone. */
export interface Analysis {
  languageName: string;
  quoting: Quoting;
  methods: MethodResult[];
  votes: Votes;
  graph: Graph;
}

export interface TextResult extends Analysis {
  chosen: MethodResult;
  title: Segment[];
  blocks: Segment[][];
  summary: Sentence[];
  takeaways: Record<'keywords' | 'summary', Takeaway>;
}

export interface TopicsResult extends GroupTopics {
  /** For each topic. */
  examples: { source: string; excerpt: string; quoting: Quoting }[];
  takeaways: Record<'topics', Takeaway>;
}

export type Answer = TextResult | TopicsResult | { error: string };

/** So many keywords or topics are shown. */
export const TOP = 10;
