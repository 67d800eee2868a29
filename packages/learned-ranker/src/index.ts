export { learned } from './learned.js';
export { parseModel, type RankerModel, serializeModel } from './model/file.js';
export type { LearnedOptions } from './pipeline.js';
export type { TrainingRecord } from './training/examples.js';
export { type TrainOptions, trainRanker } from './training/train-ranker.js';
