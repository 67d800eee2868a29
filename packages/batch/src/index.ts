export { Output } from './output.js';
export { ProgressBar, type Terminal } from './progress.js';
export { type Batch, runBatch } from './run-batch.js';
export { serve, type Task } from './serve.js';
