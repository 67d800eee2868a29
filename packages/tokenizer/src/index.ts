export { mend } from './mend.js';
export { type Piece, sentences, tokenize, type TokenizerOptions, words } from './tokenize.js';
export { Flag, Kind, type Tokens } from './tokens.js';
