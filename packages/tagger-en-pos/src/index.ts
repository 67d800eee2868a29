export { enPosTagger } from './tagger.js';
