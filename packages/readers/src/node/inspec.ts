import { basename } from 'node:path';
import type { LabelledDocument } from './read-labelled.js';
import { readText } from './read-text.js';
import type { ReadOptions } from '../types.js';

export const INSPEC_ABSTRACT = '.abstr';

/** The archive wraps long lines, and starts each continuation with a tab. */
function unwrap(text: string): string[] {
  return text
    .split(/\n(?![\t ])/)
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean);
}

/** One record of Hulth's Inspec archive: the title and abstract in `N.abstr`, and the free keyphrases in `N.uncontr`. */
export async function readInspecRecord(path: string, options: ReadOptions): Promise<LabelledDocument> {
  const [title, ...abstract] = unwrap(await readText(path, options));
  const labels = await readText(`${path.slice(0, -INSPEC_ABSTRACT.length)}.uncontr`, options);
  const keyphrases = unwrap(labels)
    .join(' ')
    .split(';')
    .map((phrase) => phrase.trim())
    .filter(Boolean);
  return { id: basename(path, INSPEC_ABSTRACT), place: path, title, text: abstract.join(' '), keyphrases };
}
