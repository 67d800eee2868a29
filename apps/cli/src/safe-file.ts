import { accessSync, constants, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { KeygistError } from '@keygist/core';
import { describeError } from './errors.js';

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

/** Throws now if `replaceFile` would, short of a full disk. */
export function checkWritable(path: string): void {
  withDraft(path, '');
}

/** The file ends up either whole and new, or as it was. */
export function replaceFile(path: string, text: string): void {
  withDraft(path, text, renameSync);
}

export function isSameFile(one: string, other: string): boolean {
  try {
    return realpathSync(one) === realpathSync(other);
  } catch {
    return false;
  }
}
