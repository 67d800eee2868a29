import { evaluateSummaries } from '@keygist/evaluate';
import { summarize } from '../src/index.js';
import { scoreWith } from '../src/learned/appraise.js';
import { type Example, type Genre, GENRES, readExamples } from './examples.js';
import { fitModel } from './fit.js';

/** Every third document of a genre is scored. */
const SCORED = 3;

const examples = readExamples();
const scored = new Set(examples.filter((_, index) => index % SCORED === 0));

/** Prints ROUGE-1 and ROUGE-2 on some genres, by models that were fitted without the examples that are `held`. */
function measure(label: string, genres: readonly Genre[], held: (example: Example) => boolean): void {
  for (const kind of ['english', 'neutral'] as const) {
    const served = genres.filter(({ shares }) => shares.english > 0 === (kind === 'english'));
    if (served.length === 0) continue;
    const scorer = {
      name: kind,
      score: scoreWith(
        fitModel(
          examples.filter((example) => !held(example)),
          kind,
        ),
      ),
    };
    for (const genre of served) {
      const records = [...scored]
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
}

measure('documents left out', GENRES, (example) => scored.has(example));
for (const genre of GENRES) measure('genre left out', [genre], (example) => example.genre === genre);
