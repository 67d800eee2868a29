// Prints F1@10 by models that have seen no text of a genre, or of a language. Give a model's name, and optionally the
// groups to leave out. Make choices by the training files' figures: those of the test files are only for reporting.
import { analyze } from '@keygist/core';
import type { KeyphraseRecord } from '@keygist/corpora';
import { evaluateKeywords } from '@keygist/evaluate';
import { learned, type RankerModel } from '../src/index.js';
import { cook, label, type Labelled, RECIPES, type Source } from './recipes.js';
import { readLabelled } from './training-sets.js';

/** Reading only a sample of the largest files makes each round several times as quick. */
const MOST_READ = 3000;
const MOST_SCORED = 600;

const [name = 'english', ...chosen] = process.argv.slice(2);
const recipe = RECIPES[name];
const sources = recipe.sources.map(([file, weight, most = MOST_READ]): Source => [file, weight, most]);
const documents = label({ ...recipe, sources });

function groupOf({ file, example }: Labelled): string {
  return name === 'english' ? file.replace(/^\w+\/|-(train|dev)$/g, '') : example.candidates.document.language.code;
}

function score(records: readonly KeyphraseRecord[], like: Labelled, model: RankerModel): string {
  const { document, tagger } = like.example.candidates;
  const { f1At } = evaluateKeywords(records, (record, { top }) =>
    learned(analyze(record, { language: document.language }), { model, tagger, top }),
  );
  return (100 * f1At[10]).toFixed(1);
}

for (const group of chosen.length > 0 ? chosen : new Set(documents.map(groupOf))) {
  const others = documents.filter((document) => groupOf(document) !== group);
  const model = cook(recipe, others);
  const leftOut = documents.filter(
    (document) => groupOf(document) === group && document.file.startsWith('keyphrases/'),
  );
  for (const [file, like] of new Map(leftOut.map((document) => [document.file, document]))) {
    const scores = [file, file.replace(/\w+$/, 'test')].map(
      (set) => `${set} ${score(readLabelled(set, MOST_SCORED), like, model)}`,
    );
    console.log(`without ${group}: ${scores.join(', ')}`);
  }
}
