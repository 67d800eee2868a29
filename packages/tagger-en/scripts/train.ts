import { writeFileSync } from 'node:fs';
import { seededRandom } from '@keygist/boosting';
import { accuracyOf, moduleOf, trainTagger } from '@keygist/tagger/training';
import { readSentences, recipe } from './recipe.js';

const CREDIT = 'Fitted to UD English EWT (CC BY-SA 4.0), GUM (CC BY 4.0) and the other data that the README credits.';

const model = trainTagger(recipe, seededRandom(1));
writeFileSync(new URL('../src/model.generated.ts', import.meta.url), moduleOf(model, 'englishTagger', CREDIT));

const accuracy = accuracyOf(model, ['ewt-dev', 'gum-dev'].flatMap(readSentences), recipe.language);
console.log(`Words of the dev files with the right tag of 16: ${accuracy.toFixed(2)}%`);
