export { rougeCorpus, type CorpusOptions, type CorpusScores, type Pair } from './corpus.js';
export { type MetricName } from './metrics/by-name.js';
export { type RougeOptions } from './options.js';
export { type PresetName } from './presets.js';
export { type MultiReference, type Score } from './score.js';
export { rouge, rougeScorer, type References, type Scores } from './scorer.js';
export { porterStem } from './text/porter.js';
