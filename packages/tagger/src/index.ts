export type { TaggerModel } from './model.js';
export { createTagger } from './tagger.js';
