import { summaryMethods } from '@keygist/all';
import { SUMMARY_COLLECTION_FLAGS } from '../collections/flags.js';
import { defineCommand } from '../command.js';
import { ABOUT_INPUT } from '../documents.js';
import { text, valuesFor } from '../flags.js';
import { SUMMARY_FLAGS, SUMMARY_METHOD_HELP } from '../method-flags.js';
import { RESULT_FLAGS, runOnDocuments } from '../results.js';

export const command = defineCommand({
  usage: ['[FILE…]'],
  about: `Picks each document's key sentences, and prints them in reading order. ${ABOUT_INPUT}`,
  flags: {
    method: text('NAME', `${SUMMARY_METHOD_HELP} (default: ${summaryMethods[0]})`),
    ...SUMMARY_FLAGS,
    ...SUMMARY_COLLECTION_FLAGS,
    ...RESULT_FLAGS,
  },
  examples: ['article.txt --sentences 2', 'report.docx --words 150 --focus costs', 'articles.jsonl --format jsonl'],
  async run(values, files) {
    if (Object.keys(valuesFor(SUMMARY_COLLECTION_FLAGS, values)).length === 0)
      return runOnDocuments('sentences', values, files);
    return (await import('../collections/run.js')).runOnCollection('sentences', values, files);
  },
});
