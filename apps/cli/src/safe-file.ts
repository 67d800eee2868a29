import {
  accessSync,
  constants,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { KeygistError } from '@keygist/core';
import { badUsage, describeError } from './errors.js';

/** Writes a draft beside the file, so that `finish` can rename it, and removes the draft whatever happens. */
function withDraft(path: string, text: string, finish?: (draft: string, target: string) => void): void {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) throw new Error('it is not an ordinary file');
    if (existing) accessSync(path, constants.W_OK);
    const target = existing ? realpathSync(path) : path;
    const draft = `${target}.${process.pid}.tmp`;
    try {
      writeFileSync(draft, text, { mode: existing?.mode, flush: true });
      finish?.(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw new KeygistError('UNWRITABLE_FILE', `${path}: cannot be written: ${describeError(error).message}`);
  }
}

/** Whether the file is one JSON object whose `format` is this. */
function statesFormat(path: string, format: string): boolean {
  try {
    return (JSON.parse(readFileSync(path, 'utf8')) as { format?: unknown }).format === format;
  } catch {
    return false;
  }
}

/** The file ends up either whole and new, or as it was. */
export function replaceFile(path: string, text: string): void {
  withDraft(path, text, renameSync);
}

/** Throws now if `replaceFile` would, short of a full disk, or if it would destroy a file of another kind. */
export function checkReplaceable(path: string, format: string, kind: string): void {
  withDraft(path, '');
  if (!statSync(path, { throwIfNoEntry: false })?.size || statesFormat(path, format)) return;
  throw badUsage(`${path} is there already and is not ${kind}. Name another file, or delete that one.`);
}
