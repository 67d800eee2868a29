export type { Entry, InputDocument, InputFailure, ReadOptions, RecordId } from './types.js';
export { INPUT_FORMATS, type InputFormat } from './choose-format.js';
export { noticeOf } from './failures.js';
export { MAX_DOCUMENT_BYTES } from './limits.js';
export { parseDocument, parseDocuments } from './parse.js';
