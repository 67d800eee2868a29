export { tagOfNonWord } from './penn.js';
export { chooseTagger, isNoun, isNounOrAdjective } from './tagger.js';
