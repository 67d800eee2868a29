export { type Forest, isForest, moveColumns, type Table } from './forest.js';
export { logisticLoss, type Loss, sigmoid, squaredLoss } from './losses.js';
export { createPredictor, type Predictor } from './predict.js';
export { seededRandom } from './random.js';
export { trainForest, type TrainingOptions } from './train.js';
