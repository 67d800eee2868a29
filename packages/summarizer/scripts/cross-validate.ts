import { evaluateSummaries } from '@keygist/evaluate';
import { lead, type Scorer, summarize } from '../src/index.js';
import { scoreWith } from '../src/learned/appraise.js';
import { type Example, GENRES, readExamples } from './examples.js';
import { fitModel, type ModelKind } from './fit.js';

const FOLDS = 3;

const examples = readExamples();

function measure(label: string, scorerFor: (example: Example) => Scorer): string[] {
  const cells = GENRES.map((genre) => {
    const records = examples
      .filter((example) => example.genre === genre)
      .map((example) => ({ ...example.record, example }));
    const { rouge1, rouge2 } = evaluateSummaries(records, (record) =>
      summarize(record, { scorer: scorerFor(record.example), sentences: genre.sentences }),
    ).mean;
    return [rouge1, rouge2].map(({ f }) => (100 * f).toFixed(1)).join(' / ');
  });
  return [label, ...cells];
}

/** Gives each example a scorer that was fitted without any example of its group. */
function holdOut(kind: ModelKind, groupOf: (example: Example) => unknown): (example: Example) => Scorer {
  const scorers = new Map<unknown, Scorer>();
  return (example) => {
    const group = groupOf(example);
    const others = (): Example[] => examples.filter((other) => groupOf(other) !== group);
    const scorer = scorers.get(group) ?? { name: kind, score: scoreWith(fitModel(others(), kind)) };
    scorers.set(group, scorer);
    return scorer;
  };
}

const folds = new Map(examples.map((example, index) => [example, index % FOLDS]));
const foldOf = (example: Example): unknown => folds.get(example);

const table = [
  ['model', ...GENRES.map(({ name, sentences }) => `${name} (${sentences})`)],
  measure('lead', () => lead),
  measure('English, three folds', holdOut('english', foldOf)),
  measure(
    'English, genre left out',
    holdOut('english', ({ genre }) => genre),
  ),
];
for (const row of table) console.log(row.join('\t'));
