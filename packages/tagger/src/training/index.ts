export { locate, type Sentence, tagOfParts } from './examples.js';
export { moduleOf } from './module.js';
export type { KeyphraseText } from './self-training.js';
export { accuracyOf, type Recipe, trainTagger } from './train.js';
