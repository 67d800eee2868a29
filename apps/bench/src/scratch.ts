import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folder = mkdtempSync(join(tmpdir(), 'keygist-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

/** A path in a folder that is removed when the run ends. */
export function scratchPath(name: string): string {
  return join(folder, name);
}
