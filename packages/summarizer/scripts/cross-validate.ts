import { evaluateSummaries } from '@keygist/evaluate';
import { summarize } from '../src/index.js';
import { scoreWith } from '../src/learned/appraise.js';
import type { ModelKind } from '../src/learned/model.js';
import { type Example, type Genre, GENRES, readExamples } from './examples.js';
import { fitModel } from './fit.js';

const examples = readExamples();
const fitted = examples.filter((_, index) => index % 2 === 0);
const scored = examples.filter((_, index) => index % 2 === 1);

function kindFor({ shares }: Genre): ModelKind {
  return shares.english > 0 ? 'english' : 'neutral';
}

/** Prints ROUGE-1 and ROUGE-2 on one half of some genres' documents, by a model that was fitted to `lessons`. */
function measure(label: string, genres: readonly Genre[], lessons: readonly Example[]): void {
  const kind = kindFor(genres[0]);
  const scorer = { name: kind, score: scoreWith(fitModel(lessons, kind)) };
  for (const genre of genres) {
    const records = scored
      .filter((example) => example.genre === genre)
      .map(({ record, sentences }) => ({ ...record, document: sentences.document }));
    const { rouge1, rouge2 } = evaluateSummaries(
      records,
      (record) => summarize(record, { scorer, language: record.document.language, sentences: genre.sentences }),
      { stem: kind === 'english' },
    ).mean;
    console.log([label, genre.name, ...[rouge1, rouge2].map(({ f }) => (100 * f).toFixed(1))].join('\t'));
  }
}

for (const kind of ['english', 'neutral']) {
  const served = GENRES.filter((genre) => kindFor(genre) === kind);
  measure('documents left out', served, fitted);
}
// Only one genre is not English, so to leave that one out is to leave its language out.
for (const genre of GENRES) {
  const others = fitted.filter((example) => example.genre !== genre);
  measure('genre left out', [genre], others);
}
