export { textRank, type TextRankOptions } from './textrank.js';
