export { fingerprint } from './fingerprint.js';
export { mend } from './mend.js';
export {
  type Content,
  type Piece,
  readContent,
  sentences,
  tokenize,
  type TokenizerOptions,
  words,
} from './tokenize.js';
export { Flag, Kind, type TokenBuffer, type Tokens } from './tokens.js';
