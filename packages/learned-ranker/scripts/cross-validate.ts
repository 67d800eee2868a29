// Prints each genre's F1@10 on its training files, by a model trained on no text of its group. Give a model's name.
import { evaluateKeywords } from '@keygist/evaluate';
import { learned } from '../src/index.js';
import { cook, label, type Labelled, RECIPES } from './recipes.js';

const MOST_SCORED = 1000;

const recipe = RECIPES[process.argv[2] ?? 'english'];
const documents = label(recipe);
const languageOf = ({ example }: Labelled): string => example.candidates.document.language.name;
const severalLanguages = new Set(documents.map(languageOf)).size > 1;
const groups = documents.map((document) => (severalLanguages ? languageOf(document) : document.genre));

for (const group of process.argv.length > 3 ? process.argv.slice(3) : new Set(groups)) {
  const model = cook(
    recipe,
    documents.filter((_, at) => groups[at] !== group),
  );
  const leftOut = documents.filter((_, at) => groups[at] === group);
  for (const genre of new Set(leftOut.map((document) => document.genre))) {
    const own = leftOut.filter((document) => document.genre === genre).slice(0, MOST_SCORED);
    const { f1At } = evaluateKeywords(
      own.map(({ record, example }) => ({ ...record, candidates: example.candidates })),
      ({ candidates: { document, tagger } }, { top }) => learned(document, { model, tagger, top }),
    );
    console.log(`${genre}, with ${group} left out: ${(100 * f1At[10]).toFixed(1)}`);
  }
}
