import type { Size } from './texts.js';

/** The least times as fast as a peer, through the library, on every size of input. */
export const RIVALRIES = [
  { ours: 'keywords learned', peer: 'retext-keywords', least: 3 },
  { ours: 'keywords ensemble', peer: 'retext-keywords', least: 5 },
  { ours: 'keywords rake', peer: 'rake-modified', least: 5 },
  { ours: 'keywords rake', peer: 'keyword-extractor', least: 2 },
  { ours: 'summarize learned', peer: 'ts-textrank', least: 2 },
  { ours: 'summarize topic-centrality', peer: 'ts-textrank', least: 2 },
];

/** The same for a whole process on one thread: on a million words, and on 1 to 2 MB. */
export const WHOLE_RIVALRIES = [
  { ours: 'keywords learned', peer: 'retext-keywords', large: 3, small: 2 },
  { ours: 'keywords ensemble', peer: 'retext-keywords', large: 5 },
  { ours: 'keywords rake', peer: 'rake-modified', large: 5 },
  { ours: 'keywords rake', peer: 'keyword-extractor', large: 1.5 },
  { ours: 'summarize learned', peer: 'ts-textrank', large: 2, small: 2 },
];

/** The least words a second, for the methods that have no peer on npm. */
export const FLOOR = {
  subjects: ['keywords yake', 'keywords positionrank', 'keywords multipartiterank'],
  sizes: ['abstracts', 'news'] satisfies Size[],
  least: 500_000,
};

export const MOST_START_UP_RATIO = 4;
export const LEAST_TAGGER_RATIO = 10;
export const MOST_TAGGER_LOAD_MILLISECONDS = 20;
export const LEAST_ROUGE_RATIO = 5;
export const LEAST_TWO_JOBS_RATIO = 1.7;
export const MOST_DEFAULT_JOBS_RATIO = 1.1;
export const LEAST_TWO_JOBS_FOLDER_RATIO = 1.6;
export const MOST_FOLDER_RATIO = 1.3;
export const LEAST_SHARE_OF_ENGLISH_SPEED = 0.5;
export const MOST_TENFOLD_RATIO = 15;
/** Flat memory: the later part of a long run needs at most this many times the earlier part's. */
export const MOST_MEMORY_RATIO = 1.2;
