import { KEYWORD_COLLECTION_FLAGS } from '../collections/flags.js';
import { defineCommand } from '../command.js';
import { ABOUT_INPUT } from '../documents.js';
import { badUsage } from '../errors.js';
import { text, toggle, valuesFor } from '../flags.js';
import { KEYWORD_FLAGS, KEYWORD_METHOD_HELP, KEYWORD_METHODS } from '../method-flags.js';
import { ENSEMBLE } from '../methods.js';
import { RESULT_FLAGS, runOnDocuments } from '../results.js';

export const command = defineCommand({
  usage: ['[FILE…]'],
  about: `Lists each document's keywords with their scores, best first. ${ABOUT_INPUT}`,
  flags: {
    method: text('NAME', `${KEYWORD_METHOD_HELP} (default: ${KEYWORD_METHODS[0]})`),
    ...KEYWORD_FLAGS,
    ...KEYWORD_COLLECTION_FLAGS,
    explain: toggle('use the ensemble, and show what each member made of each phrase'),
    ...RESULT_FLAGS,
  },
  examples: [
    'article.txt --top 10',
    'paper.pdf --format html > paper.html',
    'reviews.csv --text-field body --format csv > keywords.csv',
    'posts --collection --top 5',
    'abstract.txt --explain',
  ],
  async run(values, files) {
    if (Object.keys(valuesFor(KEYWORD_COLLECTION_FLAGS, values)).length > 0) {
      return (await import('../collections/run.js')).runOnCollection('keywords', values, files);
    }
    if (!values.explain) return runOnDocuments('keywords', values, files);
    const { method = ENSEMBLE, format } = values;
    if (method !== ENSEMBLE) {
      throw badUsage(`--explain is about the ensemble. Drop --method ${method}, or name it in --extractors.`);
    }
    if (format === 'csv' || format === 'html') throw badUsage('--explain needs --format text, json or jsonl.');
    return runOnDocuments('keywords', { ...values, method }, files);
  },
});
