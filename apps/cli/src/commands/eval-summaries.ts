import { summarize, summaryMethods } from '@keygist/all';
import { evaluateSummaries, type SummaryScores } from '@keygist/evaluate';
import { defineCommand } from '../command.js';
import { at } from '../errors.js';
import { evaluate, EVALUATION_FLAGS } from '../evaluation.js';
import { count, list, valuesFor } from '../flags.js';
import { LENGTH_FLAGS, SUMMARY_FLAGS, SUMMARY_METHOD_HELP } from '../method-flags.js';
import { percent } from '../report.js';
import { readSettings } from '../settings.js';

const BASELINE = 'lead';

const COLUMNS: Record<string, (scores: SummaryScores) => string> = {
  'ROUGE-1': ({ mean }) => percent(mean.rouge1.f),
  'ROUGE-2': ({ mean }) => percent(mean.rouge2.f),
  'ROUGE-Lsum': ({ mean }) => percent(mean.rougeLsum.f),
  'recall-1': ({ mean }) => percent(mean.rouge1.recall),
  'recall-2': ({ mean }) => percent(mean.rouge2.recall),
  'recall-Lsum': ({ mean }) => percent(mean.rougeLsum.recall),
};

export const command = defineCommand({
  usage: ['DATA…'],
  about:
    `Compares summary methods on labelled documents, always beside ${BASELINE}, the first sentences. DATA is JSONL ` +
    'records such as {"text": "…", "summaries": ["…"]}. The figures are the F1 and the recall of stemmed ROUGE ' +
    'against the best reference, as means over documents.',
  flags: {
    method: list('NAME', `${SUMMARY_METHOD_HELP} (default: all that are built in)`),
    wordLimit: count('score only the first N words of each summary and reference; also the default of --words'),
    ...SUMMARY_FLAGS,
    ...EVALUATION_FLAGS,
  },
  examples: ['labelled.jsonl --sentences 3', 'labelled.jsonl --method lexrank --word-limit 100'],
  async run(values, data) {
    const { wordLimit } = values;
    const words = Object.keys(valuesFor(LENGTH_FLAGS, values)).length > 0 ? values.words : wordLimit;
    await evaluate(
      {
        labels: 'summaries',
        methods: [BASELINE, ...(values.method ?? summaryMethods)],
        settings: await readSettings({ ...values, words }),
        score: (records, options) =>
          evaluateSummaries(records, ({ document, place }) => at(place, () => summarize(document, options)), {
            wordLimit,
          }),
        columns: COLUMNS,
      },
      values,
      data,
    );
  },
});
