import { readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { failure } from './failures.js';
import type { InputFailure } from './types.js';

/** Dot files, Office's lock files, and what Windows and macOS leave in folders. */
const HIDDEN = /^(\.|~\$|(thumbs\.db|desktop\.ini|__macosx)$)/i;

/** Numbers count by value, so that 2 comes before 10. No locale is involved, so every machine gives the same order. */
function sortKey(name: string): string {
  return `${name.replace(/\d+/g, (digits) => digits.padStart(20, '0'))}\0${name}`;
}

/** Every file under a folder, in order. A subfolder that cannot be listed takes its place as a failure. */
export async function listFiles(root: string): Promise<(string | InputFailure)[]> {
  const found: (string | InputFailure)[] = [];
  const visited = new Set<string>();

  async function visit(folder: string): Promise<void> {
    const real = await realpath(folder);
    if (visited.has(real)) return;
    visited.add(real);
    const children = (await readdir(folder, { withFileTypes: true }))
      .filter(({ name }) => !HIDDEN.test(name))
      .map((child) => ({ child, key: sortKey(child.name) }))
      .sort((a, b) => (a.key < b.key ? -1 : 1));
    for (const { child } of children) {
      const path = join(folder, child.name);
      try {
        const kind = child.isSymbolicLink() ? await stat(path) : child;
        if (kind.isDirectory()) await visit(path);
        else if (kind.isFile()) found.push(path);
      } catch (error) {
        found.push(failure(error, path));
      }
    }
  }

  await visit(root).catch((error: unknown) => found.push(failure(error, root)));
  return found;
}
