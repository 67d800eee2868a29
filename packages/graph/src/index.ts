export { inDegree, inStrength } from './degree.js';
export { type Graph, GraphBuilder, type Repeats } from './graph.js';
export { pageRank, type PageRankOptions } from './page-rank.js';
