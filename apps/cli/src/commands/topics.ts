import { serialize } from 'node:v8';
import { topicReader } from '@keygist/all/internal';
import { findTopics, Sample } from '@keygist/collection';
import type { InputDocument } from '@keygist/readers';
import { FORMAT_NAMES, type Source } from '@keygist/render';
import { printGroups, readAll, sourceOf, writingOf } from '../collections/groups.js';
import { Spool } from '../collections/spool.js';
import { defineCommand } from '../command.js';
import { ABOUT_INPUT, DOCUMENT_FLAGS, openInput } from '../documents.js';
import { badUsage } from '../errors.js';
import { choice, count, list, text } from '../flags.js';
import { KEYWORD_FLAGS, LANGUAGE_FLAGS } from '../method-flags.js';
import { readSettings } from '../settings.js';

const { stopwords, addStopwords, removeStopwords } = KEYWORD_FLAGS;

export const command = defineCommand({
  usage: ['[FILE…]'],
  about: `Says what the documents are about: phrases, each with the number of documents that hold it and a typical one. ${ABOUT_INPUT}`,
  flags: {
    groupBy: text('FIELD', 'give each value of this column or key the phrases that set it apart'),
    top: count('up to this many phrases (default: 10)'),
    ...LANGUAGE_FLAGS,
    stopwords,
    addStopwords,
    removeStopwords,
    format: choice(FORMAT_NAMES, 'the output'),
    keep: list('FIELD', "carry these columns or keys of each phrase's example through"),
    ...DOCUMENT_FLAGS,
  },
  examples: ['reviews.csv', 'reviews.csv --group-by stars --top 5', 'tickets.jsonl --format html > topics.html'],
  async run(values, operands) {
    const { groupBy, top, keep, format = 'text' } = values;
    if (keep && format === 'text') throw badUsage('--keep needs --format csv, json, jsonl or html.');
    const settings = await readSettings(values);
    const reader = topicReader({ ...settings.options, language: settings.language });
    const input = await openInput(operands, values, { groupField: groupBy, keepFields: keep });
    const sample = new Sample<InputDocument>(groupBy !== undefined);
    const spool = new Spool();
    const hasResult = await readAll(input, settings, (documents) => {
      for (const document of documents) sample.add(document);
      spool.add(serialize(documents));
    });
    if (!hasResult) return;
    const cite = (one: InputDocument): Source => ({ ...sourceOf(one), ...writingOf(one, settings, format) });
    const { groups, recount } = findTopics(sample, reader, cite, top);
    if (recount) await readAll({ ...spool.replay(input), jobs: 1 }, settings, (all) => all.forEach(recount));
    await printGroups(groups, format, { subject: 'topics', collection: groupBy !== undefined, fields: keep });
  },
});
