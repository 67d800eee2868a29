export type { Entry, InputDocument, InputFailure, InputFormat, ReadOptions, RecordId } from './types.js';
export { INPUT_FORMATS } from './types.js';
export { noticeOf } from './failures.js';
export { MAX_DOCUMENT_BYTES } from './limits.js';
export { parseDocument, parseDocuments } from './parse.js';
