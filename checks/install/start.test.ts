import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { attempt, cloneInto, run, scratchFolder } from './scratch.js';

const folder = scratchFolder();
const RAKE = 'keywords --method rake --top 1 --format jsonl';
const input = 'The seals are on the thin sea ice.';
const result = { keywords: [{ text: 'thin sea ice' }] };

describe('npm start on a fresh clone', () => {
  let clone: string;
  beforeAll(async () => void (clone = await cloneInto(folder)));

  it('installs and builds, leaving standard input and output to the command', async () => {
    const { status, stdout, stderr } = await attempt(clone, `npm start -s -- ${RAKE}`, { input });
    expect(status, stderr).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject(result);
    expect(stderr).not.toMatch(/telemetry/i);
    expect(await run(clone, 'git status --short')).toBe('');
  });

  it("reads paths from the caller's folder, and does not build again", async () => {
    writeFileSync(join(folder, 'mine.txt'), input);
    const { stdout, stderr } = await attempt(folder, `npm start -s --prefix keygist -- ${RAKE} mine.txt`);
    expect(JSON.parse(stdout)).toMatchObject(result);
    expect(stderr).toBe('');
  });

  it("exits with the command's status", async () => {
    expect(await attempt(clone, 'npm start -s -- keywords missing.txt')).toMatchObject({ status: 1 });
    expect(await attempt(clone, 'npm start -s -- keywords --top many')).toMatchObject({ status: 2 });
  });

  it('builds again after a change to the source', async () => {
    const path = join(clone, 'packages/all/src/methods.ts');
    writeFileSync(path, readFileSync(path, 'utf8').replace('  yake,', '  yake,\n  changed: rake,'));
    expect(await run(clone, 'npm start -s -- keywords --help')).toContain('changed');
  });
});
