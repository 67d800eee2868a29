import type { ExplainedPhrase } from '@keygist/all';
import type { Segment } from '@keygist/render';

/** What the page asks of the worker. */
export interface Question {
  text: string;
  /** The method whose keywords are highlighted. The default one if empty. */
  method: string;
  sentences: number;
}

export interface MethodResult {
  name: string;
  keywords: string[];
  /** Why the method gave nothing, if it failed. */
  error?: string;
}

export interface Votes {
  members: string[];
  phrases: Pick<ExplainedPhrase, 'text' | 'score' | 'votes'>[];
}

/** The part of the topic association graph that is drawn. */
export interface Topics {
  /** Strongest first. */
  words: { word: string; strength: number }[];
  /** Pairs of indices into `words`. */
  links: [number, number][];
  /** The number of words in the whole graph. */
  total: number;
}

/** All that depends on the text alone. */
export interface Analysis {
  language: { code: string; name: string };
  methods: MethodResult[];
  votes: Votes;
  topics: Topics;
}

export interface Result extends Analysis {
  method: string;
  segments: Segment[];
  summary: string[];
}

export type Answer = Result | { error: string };
