import { summarizeEntries } from '@keygist/all/internal';
import { type Collection, Groups } from '@keygist/collection';
import { MAX_DOCUMENT_LENGTH } from '@keygist/core/internal';
import type { InputDocument } from '@keygist/readers';
import { type GroupSummary, inertJson } from '@keygist/render';
import type { Input } from '../documents.js';
import { describeError } from '../errors.js';
import type { Job } from '../job.js';
import { prepareMethods } from '../methods.js';
import { Faults } from './faults.js';
import { printGroups, readAll, sourceOf, writingOf } from './groups.js';

/** Prints one summary of all the documents, or one for each of their groups. */
export async function printTogether(input: Input, job: Job, collection: Collection | undefined): Promise<void> {
  const { method, settings, format, layout } = job;
  const grouped = input.options.groupField !== undefined;
  const [prepared] = await prepareMethods('sentences', [method], settings);
  const options = { ...prepared, language: settings.language, collection };
  const groups = new Groups(() => ({ documents: [] as InputDocument[], length: 0 }));
  if (!grouped) groups.of(undefined);

  function keep(document: InputDocument): void {
    const group = groups.of(document.group);
    // A group past the limit will be refused, and the rest of it need not be held until then.
    if (group.length <= MAX_DOCUMENT_LENGTH) group.documents.push(document);
    group.length += document.text.length;
  }

  function summaryOf(group: unknown, documents: InputDocument[]): GroupSummary {
    const chosen = summarizeEntries(documents, options);
    const sentences = chosen.map(([document, sentence]) => ({ ...sourceOf(document), ...sentence }));
    const sources = [...new Set(chosen.map(([document]) => document))].map((document) => {
      const { id, title, text } = document;
      return { id, title, text, ...writingOf(document, settings, format) };
    });
    return { group, sentences, ...(layout.includeText && { sources }) };
  }

  if (!(await readAll(input, settings, (documents) => documents.forEach(keep)))) return;
  const faults = new Faults();
  const summaries = groups.sorted().flatMap(([group, { documents }]) => {
    try {
      return summaryOf(group, documents);
    } catch (error) {
      if (!grouped) throw error;
      faults.add([[`group ${inertJson(group)}`, describeError(error).message]]);
      return [];
    }
  });
  faults.finish();
  await printGroups(summaries, format, { ...layout, subject: 'sentences', collection: grouped });
}
