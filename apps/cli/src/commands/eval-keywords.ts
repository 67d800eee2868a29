import { keywords } from '@keygist/all';
import { evaluateKeywords, type KeywordScores } from '@keygist/evaluate';
import { defineCommand } from '../command.js';
import { at } from '../errors.js';
import { evaluate, EVALUATION_FLAGS } from '../evaluation.js';
import { list } from '../flags.js';
import { KEYWORD_FLAGS, KEYWORD_METHOD_HELP, KEYWORD_METHODS } from '../method-flags.js';
import { percent } from '../report.js';
import { readSettings } from '../settings.js';

const COLUMNS: Record<string, (scores: KeywordScores) => string | number> = {
  extracted: ({ extracted }) => extracted,
  correct: ({ correct }) => correct,
  precision: ({ precision }) => percent(precision),
  recall: ({ recall }) => percent(recall),
  F: ({ f }) => percent(f),
  'F1@5': ({ f1At }) => percent(f1At[5]),
  'F1@10': ({ f1At }) => percent(f1At[10]),
  'F1@15': ({ f1At }) => percent(f1At[15]),
};

export const command = defineCommand({
  usage: ['DATA…'],
  about:
    'Compares keyword methods on labelled documents. DATA is JSONL records such as ' +
    '{"text": "…", "keyphrases": ["…"]}, or a folder of the Inspec archive. Precision, recall and F pool the ' +
    "exact matches at each method's threshold. F1@k is the mean over documents, by stemmed match, of the top k.",
  flags: {
    method: list('NAME', `${KEYWORD_METHOD_HELP} (default: all that are built in)`),
    ...KEYWORD_FLAGS,
    ...EVALUATION_FLAGS,
  },
  examples: ['labelled.jsonl', 'labelled.jsonl --method ensemble --method ./my-extractor.js'],
  async run(values, data) {
    await evaluate(
      {
        labels: 'keyphrases',
        methods: values.method ?? KEYWORD_METHODS,
        settings: await readSettings(values),
        // F1@k is of the k best, which a threshold must not cut short.
        score: (records, options) =>
          evaluateKeywords(records, ({ document, place }, { top }) =>
            at(place, () => keywords(document, top ? { ...options, top, threshold: undefined } : options)),
          ),
        columns: COLUMNS,
      },
      values,
      data,
    );
  },
});
