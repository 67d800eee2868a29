export { blocksOf } from './blocks.js';
export { excerptOf } from './excerpt.js';
export { FORMAT_NAMES, type FormatName, loadFormat, loadGroupFormat } from './format.js';
export { highlight, type Segment } from './highlight.js';
export { inertJson, inertLine } from './inert.js';
export { renderRecords } from './records.js';
export { alignTable } from './table.js';
export type * from './types.js';
