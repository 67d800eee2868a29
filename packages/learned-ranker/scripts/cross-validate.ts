import { evaluateKeywords } from '@keygist/evaluate';
import { markdownTable, percent, rewriteBlock } from '../../../checks/reports/markdown.js';
import { learned } from '../src/index.js';
import { fit } from '../src/training/fit.js';
import { type Labelled, type Recipe, recipes } from './training-sets.js';

const FOLDS = 3;

/** Each genre's F1@10, where a document is scored by a model trained on every group but its own. */
function heldOutScores(
  { documents, options }: Recipe,
  groupOf: (document: Labelled, at: number) => unknown,
): Map<string, number> {
  const groups = documents.map(groupOf);
  const models = new Map(
    [...new Set(groups)].map((group) => {
      const others = documents.filter((_, at) => groups[at] !== group);
      return [
        group,
        fit(
          others.map(({ example }) => example),
          options,
        ),
      ];
    }),
  );
  const records = documents.map(({ genre, record, example }, at) => ({
    ...record,
    genre,
    example,
    model: models.get(groups[at]),
  }));
  return new Map(
    [...new Set(records.map(({ genre }) => genre))].map((genre) => {
      const own = records.filter((record) => record.genre === genre);
      const { f1At } = evaluateKeywords(own, ({ example, model }, { top }) =>
        learned(example.candidates.document, { model, top }),
      );
      return [genre, f1At[10]];
    }),
  );
}

const rows = new Map<string, Map<string, number>>();
for (const recipe of recipes()) {
  rows.set(
    `${recipe.name}, ${FOLDS} folds`,
    heldOutScores(recipe, (_, at) => at % FOLDS),
  );
  rows.set(
    `${recipe.name}, genre left out`,
    heldOutScores(recipe, ({ genre }) => genre),
  );
}
const genres = [...new Set([...rows.values()].flatMap((scores) => [...scores.keys()]))];
const cell = (score: number | undefined): string => (score === undefined ? '' : percent(score));
const table = markdownTable(
  ['model', ...genres],
  [...rows].map(([name, scores]) => [name, ...genres.map((genre) => cell(scores.get(genre)))]),
);
rewriteBlock('docs/model.md', 'cross-validation', table);
console.log(table);
