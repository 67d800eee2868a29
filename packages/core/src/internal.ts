/** What keygist's own packages share. It may change in any release. */
export { uint8Array, pooled } from './arrays.js';
export { MAX_DOCUMENT_LENGTH, textsOf } from './document/analyze.js';
export { continues, isDocument, isWord, kindOf, pooledFor, spanOf, withContent } from './document/document.js';
export { stemmerOf, remember } from './document/memo.js';
export { isWordList, perList } from './document/word-lists.js';
export { optionError } from './errors.js';
export * from './extraction/internal.js';
export * from './phrases/internal.js';
export { checkOptions, checkOptionsObject, numberBetween, objectWith, type Rules } from './rules.js';
export { copyOf } from './strings.js';
export * from './tagging/internal.js';
export * from './words/internal.js';
export { Flag, Kind } from '@keygist/tokenizer';
