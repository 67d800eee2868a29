export type { Entry, InputDocument, InputFailure, InputFormat, ReadOptions, RecordId } from './types.js';
export { INPUT_FORMATS } from './types.js';
export { MAX_DOCUMENT_BYTES } from './limits.js';
export { readDocuments, type DocumentSource } from './read-documents.js';
export { readLabelled, type LabelledDocument } from './read-labelled.js';
export { readText } from './read-text.js';
