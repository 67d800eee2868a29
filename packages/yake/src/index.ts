export { yake } from './yake.js';
