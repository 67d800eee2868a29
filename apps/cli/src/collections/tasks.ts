import { serialize } from 'node:v8';
import { Collection } from '@keygist/collection';
import { countDocument } from '@keygist/all/internal';
import type { Entry, InputDocument } from '@keygist/readers';
import { describeError } from '../errors.js';
import { type Job, resultsTask, scopeFor } from '../job.js';
import { prepareMethods, read } from '../methods.js';
import type { Task } from '../passes.js';
import type { Settings } from '../settings.js';
import type { Fault } from './faults.js';

/** Does the step for each document, and gives a fault for each entry that failed here or earlier. */
function faultsOf(entries: readonly Entry[], step: (document: InputDocument) => void): Fault[] {
  return entries.flatMap((entry): Fault[] => {
    if ('error' in entry) return [[entry.place, entry.error.message]];
    try {
      step(entry);
      return [];
    } catch (error) {
      return [[entry.place, describeError(error).message]];
    }
  });
}

interface Counted {
  readonly counts: string;
  readonly faults: Fault[];
  /** The entries for a `Spool`, each with its `shortlist`, so that the method runs only once. */
  readonly spooled?: Uint8Array;
}

export const countTask: Task<{ job: Job; spool: boolean }, Counted> = {
  name: 'counting',
  isHeavy: ({ job }) => resultsTask.isHeavy?.(job) ?? false,
  async prepare({ job, spool }) {
    const { method, settings, layout } = job;
    const scoped = scopeFor(job);
    const [options] = await prepareMethods(layout.subject, [method], settings);
    return (entries) => {
      const collection = new Collection();
      const count = (entry: InputDocument): void => {
        const document = read(entry, settings);
        if (layout.subject === 'sentences') collection.add(document);
        else Object.assign(entry, { shortlist: countDocument(collection, document, options) });
      };
      const faults = faultsOf(entries, (entry) => scoped(() => count(entry)));
      return { counts: collection.serialize(), faults, spooled: spool ? serialize(entries) : undefined };
    };
  },
};

/** Only parses files, for a result that needs all the documents in one place. */
export const readTask: Task<Settings, { documents: InputDocument[]; faults: Fault[] }> = {
  name: 'reading',
  prepare: async (settings) => (entries) => {
    const documents: InputDocument[] = [];
    const faults = faultsOf(entries, (entry) => {
      // A record in no known language fails here, where it takes no other with it.
      if (entry.language !== undefined) read({ text: '', language: entry.language }, settings);
      documents.push(entry);
    });
    return { documents, faults };
  },
};
