export { scoreByDegreeOverFrequency } from './candidates.js';
export { withoutGeneralAdjectives } from './general-adjectives.js';
export { findPhrases, pickPhrases, pickScored, findPhrasesOrAll } from './phrases.js';
