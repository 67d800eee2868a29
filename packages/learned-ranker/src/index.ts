export { learned, type LearnedOptions } from './learned.js';
export { parseModel, type RankerModel, serializeModel } from './model.js';
export type { TrainingRecord } from './training/examples.js';
export { type TrainOptions, trainRanker } from './training/train-ranker.js';
