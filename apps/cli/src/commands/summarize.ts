import { summaryMethods } from '@keygist/all';
import { defineCommand } from '../command.js';
import { ABOUT_INPUT } from '../documents.js';
import { text } from '../flags.js';
import { SUMMARY_FLAGS, SUMMARY_METHOD_HELP } from '../method-flags.js';
import { RESULT_FLAGS, runOnDocuments } from '../results.js';

export const command = defineCommand({
  usage: ['[FILE…]'],
  about: `Picks each document's key sentences, and prints them in reading order. ${ABOUT_INPUT}`,
  flags: {
    method: text('NAME', `${SUMMARY_METHOD_HELP} (default: ${summaryMethods[0]})`),
    ...SUMMARY_FLAGS,
    ...RESULT_FLAGS,
  },
  examples: ['article.txt --sentences 2', 'report.docx --words 150 --focus costs', 'articles.jsonl --format jsonl'],
  run: (values, files) => runOnDocuments('sentences', values, files),
});
