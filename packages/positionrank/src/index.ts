export { positionRank, type PositionRankOptions } from './positionrank.js';
