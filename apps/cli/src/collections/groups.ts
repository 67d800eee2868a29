import type { InputDocument } from '@keygist/readers';
import {
  type FormatName,
  type GroupLayout,
  type GroupResult,
  loadGroupFormat,
  type Source,
  type Writing,
} from '@keygist/render';
import type { Input } from '../documents.js';
import { read } from '../methods.js';
import { runPass } from '../passes.js';
import type { Settings } from '../settings.js';
import { print } from '../terminal.js';
import { Faults } from './faults.js';
import { readTask } from './tasks.js';

/** Hands over the documents, chunk by chunk. Gives whether there is a result: not if all of the input failed. */
export async function readAll(
  input: Input,
  settings: Settings,
  take: (documents: InputDocument[]) => void,
): Promise<boolean> {
  const faults = new Faults();
  let count = 0;
  await runPass(input, readTask, settings, (done) => {
    faults.add(done.faults);
    count += done.documents.length;
    take(done.documents);
  });
  faults.finish();
  return count > 0 || !process.exitCode;
}

export function sourceOf({ id, kept }: InputDocument): Source {
  return { id, fields: kept };
}

/** What an HTML page needs to quote a document. */
export function writingOf(document: InputDocument, settings: Settings, format: FormatName): Writing {
  if (format !== 'html') return {};
  const { code, direction } = read(document, settings).language;
  return { language: code, direction };
}

export async function printGroups(
  results: Iterable<GroupResult>,
  name: FormatName,
  layout: GroupLayout,
): Promise<void> {
  const { head, render, separator, tail } = await loadGroupFormat(name, layout);
  let started = false;
  for (const result of results) {
    await print((started ? separator : head) + render(result));
    started = true;
  }
  await print(started ? tail : head + tail);
}
