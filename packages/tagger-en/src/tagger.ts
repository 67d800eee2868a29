import type { Tagger } from '@keygist/core';
import { readLexicon } from './lexicon.js';
import { LEXICON, WEIGHTS } from './model.generated.js';
import { Reader } from './reader.js';
import { readWeights } from './weights.js';

let reader: Reader | undefined;

/** A greedy left-to-right averaged perceptron (Collins, 2002) over hashed features. */
export const englishTagger: Tagger = {
  name: 'en',
  language: 'en',
  tag(document) {
    reader ??= new Reader(readLexicon(LEXICON), readWeights(WEIGHTS));
    return reader.read(document);
  },
};
