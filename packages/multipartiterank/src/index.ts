export { multipartiteRank, type MultipartiteRankOptions } from './multipartiterank.js';
