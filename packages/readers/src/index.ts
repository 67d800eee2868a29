export * from './portable.js';
export { isOneDocument, listFiles, type ListedFile, type Listing, type ListOptions } from './node/folder.js';
export { readDocuments, readFile, type DocumentSource } from './node/read-documents.js';
export { readLabelled, type LabelledDocument } from './node/read-labelled.js';
export { readText } from './node/read-text.js';
