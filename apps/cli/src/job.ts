import { Collection, explain, type Keyword, keywords, summarize } from '@keygist/all';
import { weighShortlist } from '@keygist/all/internal';
import type { Document } from '@keygist/core';
import { pooled, recycled, tagAlike } from '@keygist/core/internal';
import type { Entry, InputDocument } from '@keygist/readers';
import { type Failure, type FormatName, type Layout, loadFormat, type Result, type Success } from '@keygist/render';
import { describeError, isBadUsage } from './errors.js';
import { type MethodOptions, prepareMethods, read, usesOutside } from './methods.js';
import type { Task } from './passes.js';
import type { Settings } from './settings.js';

/** All that a thread needs to turn documents into output, as plain data. */
export interface Job {
  readonly method: string;
  readonly settings: Settings;
  readonly explain?: boolean;
  /** A serialized `Collection` to weigh each document against. */
  readonly counts?: string;
  readonly format: FormatName;
  readonly layout: Layout;
}

/** What came of a chunk of documents. */
export interface Done {
  output: string;
  /** In place of the output, for a page that opens with an index of them all. */
  results?: Result[];
  /** A message for each document that failed. */
  faults: string[];
  /** The first place at which each language other than English was met. */
  languages: Map<string, string>;
}

type Findings = Pick<Success, 'keywords' | 'sentences' | 'explanation'>;

function findKeywords(document: Document, options: MethodOptions, job: Job, shortlist?: Keyword[]): Findings {
  const found = shortlist ? weighShortlist(document, shortlist, options) : keywords(document, options);
  if (!job.explain) return { keywords: found };
  const { extractors, phrases } = explain(document, options);
  const shown = options.top === undefined ? phrases : phrases.filter(({ status }) => status === 'extracted');
  return { keywords: found, explanation: { extractors, phrases: shown } };
}

function find(document: Document, options: MethodOptions, job: Job, shortlist?: Keyword[]): Findings {
  const wanted: Findings =
    job.layout.subject === 'keywords'
      ? findKeywords(document, options, job, shortlist)
      : { sentences: summarize(document, options) };
  if (job.format !== 'html') return wanted;
  // The page shows both, so the one that was not asked for comes from its default method.
  const { stopwords, focus, tagger } = job.settings.options;
  const shared: MethodOptions = { stopwords, focus, tagger, collection: options.collection };
  return {
    keywords: wanted.keywords ?? keywords(document, shared),
    sentences: wanted.sentences ?? summarize(document, shared),
  };
}

function orFailure<Value>({ id, kept: fields }: InputDocument, work: () => Value): Value | Failure {
  try {
    return work();
  } catch (error) {
    return { id, fields, error: { ...describeError(error), ...(isBadUsage(error) && { code: 'INVALID_RECORD' }) } };
  }
}

function runsOutsideCode({ layout, method, settings }: Job): boolean {
  return usesOutside(layout.subject, method, settings);
}

/** What a document's work runs in. An outside extractor may keep arrays, so its memory is never used again. */
export function scopeFor(job: Job): typeof recycled {
  return runsOutsideCode(job) ? pooled : recycled;
}

/** Checks the job, and gives the function that does a chunk of it, on the main thread and in workers alike. */
async function prepareJob(job: Job): Promise<(entries: Entry[]) => Done> {
  const { settings, layout } = job;
  const [prepared] = await prepareMethods(layout.subject, [job.method], settings);
  const options = job.counts ? { ...prepared, collection: Collection.parse(job.counts) } : prepared;
  const format = await loadFormat(job.format, layout);
  const outside = runsOutsideCode(job);
  const scoped = scopeFor(job);

  /** An entry that a pass of counting has seen brings the keywords that it found. */
  function resultOf(entry: InputDocument & { shortlist?: Keyword[] }, document: Document): Result {
    const { id, title, text, kept: fields, unreadPages } = entry;
    return {
      id,
      fields,
      language: document.language.code,
      unreadPages,
      ...(layout.includeText && { title, text }),
      ...(job.format === 'html' && { direction: document.language.direction }),
      ...find(document, options, job, entry.shortlist),
    };
  }

  function workOn(entries: Entry[]): Done {
    const done: Done = { output: '', faults: [], languages: new Map() };
    // Each stage has tables of its own, which stay in the processor's cache if it does the whole chunk at once.
    const readings = entries.map((entry) =>
      'error' in entry ? { id: entry.id, error: entry.error } : orFailure(entry, () => read(entry, settings)),
    );
    const documents = readings.filter((reading): reading is Document => !('error' in reading));
    const results = readings.map((reading, at) => {
      const entry = entries[at] as InputDocument;
      const result = 'error' in reading ? reading : orFailure(entry, () => scoped(() => resultOf(entry, reading)));
      if (reading === documents[0] && !outside) tagAlike(reading, documents);
      if ('error' in result) done.faults.push(`${entry.place}: ${result.error.message}`);
      else if (result.language !== 'en' && !done.languages.has(result.language)) {
        done.languages.set(result.language, entry.place);
      }
      return result;
    });
    if (job.format === 'html' && layout.collection) return { ...done, results };
    return { ...done, output: results.map(format.render).join(format.separator) };
  }

  return (entries) => scoped(() => workOn(entries));
}

/** Turns documents into the output of `keywords` or `summarize`. */
export const resultsTask: Task<Job, Done> = {
  name: 'results',
  prepare: prepareJob,
  isHeavy: runsOutsideCode,
};
