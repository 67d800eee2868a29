export { tagOfNonWord } from './penn.js';
export { chooseTagger, isNoun, isNounOrAdjective } from './tagger.js';
export { endsRun, forEachNounPhrasePart, Role, rolesOf } from './shape.js';
