import { once } from 'node:events';
import { openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folder, jsonl, keygist, rowsOf, start } from './run.js';

const records = (length: number) =>
  jsonl(
    Array.from({ length }, (_, id) => ({ id, text: `Ferry ${id} waits at the old pier. It runs on solar power.` })),
  );

it('gives a bad record an error row and a message, and does the others', () => {
  const cwd = folder({
    'a.jsonl': `${records(1)}{"id": 1,\n{"id": 2, "text": "Pier", "language": "xx"}\n${records(1)}`,
  });
  const { status, stdout, stderr } = keygist('keywords a.jsonl --format jsonl', { cwd });
  expect(status).toBe(1);
  expect(rowsOf(stdout).map((row) => row.error?.code)).toEqual([
    undefined,
    'INVALID_JSON',
    'INVALID_RECORD',
    undefined,
  ]);
  expect(stderr).toMatch(/^keygist: a.jsonl:2: .*\nkeygist: a.jsonl:3: .*\n$/);
});

it('reads folders, files and named columns in order', () => {
  const cwd = folder({ 'notes/1.txt': 'Solar power', 'b.csv': 'key,body\nk,Old pier\n' });
  const { stdout } = keygist('keywords notes b.csv --text-field body --id-field key --method rake --format csv', {
    cwd,
  });
  expect(stdout.replace('\\', '/')).toBe(
    '\ufeffid,language,rank,keyword,score,error\r\nnotes/1.txt,en,1,Solar power,4,\r\nk,en,1,Old pier,4,\r\n',
  );
});

it('carries chosen columns through', () => {
  const cwd = folder({ 'a.csv': 'text,stars,by\nOld pier,4,Ann\n' });
  expect(rowsOf(keygist('keywords a.csv --keep stars --format jsonl', { cwd }).stdout)[0].fields).toEqual({
    stars: '4',
  });
});

it('skips what is no document and its own output, says how many, and chooses by --glob', () => {
  const cwd = folder({ 'a.txt': 'Solar power', 'b.md': 'Old pier', 'site.css': 'p {}', 'node_modules/c.txt': 'Ferry' });
  const stdout = openSync(join(cwd, 'out.jsonl'), 'w');
  const { status, stderr } = keygist('keywords . --format jsonl', { cwd, stdio: ['pipe', stdout, 'pipe'] });
  expect([status, stderr]).toEqual([0, expect.stringContaining('skipped 3 files')]);
  expect(rowsOf(readFileSync(join(cwd, 'out.jsonl'), 'utf8')).map(({ id }) => id)).toEqual(['a.txt', 'b.md']);
  expect(rowsOf(keygist('keywords . --glob *.{md,pdf} --format jsonl', { cwd }).stdout)).toMatchObject([
    { id: 'b.md' },
  ]);
});

it('refuses to append to its own standard input', () => {
  const path = join(folder({ 'a.jsonl': records(1) }), 'a.jsonl');
  const stdio = [openSync(path, 'r'), openSync(path, 'a'), 'pipe' as const];
  expect(keygist('keywords --format jsonl', { stdio }).status).toBe(2);
});

it('reads files in workers, in their order, and names the flag that would mend one', () => {
  const cwd = folder({ '1.html': '<p>The solar power plant is new.', '2.csv': 'body\nOld pier\n', '3.txt': 'Ferry' });
  const rows = rowsOf(keygist('keywords . --method rake --format jsonl --jobs 2', { cwd }).stdout);
  expect(rows.map(({ keywords, error }) => keywords?.[0].text ?? error.message)).toEqual([
    'solar power plant',
    expect.stringContaining('--text-field'),
    'Ferry',
  ]);
});

it('gives an empty array for no records', () => {
  expect(JSON.parse(keygist('keywords --input-format jsonl --format json').stdout)).toEqual([]);
});

it('gives the same output on any number of threads', () => {
  const [one, three] = [1, 3].map((jobs) => keygist(`keywords --format json --jobs ${jobs}`, { input: records(6000) }));
  expect(JSON.parse(one.stdout)).toHaveLength(6000);
  expect(three.stdout === one.stdout).toBe(true);
});

it('answers a slow pipe row by row', async () => {
  const { child, ended } = start('keywords --format jsonl --input-format jsonl');
  child.stdin.write(records(1));
  await once(child.stdout, 'data');
  child.stdin.end(records(1));
  expect(rowsOf((await ended).stdout)).toHaveLength(2);
});

it('ends quietly when its reader goes away', async () => {
  const { child, ended } = start('keywords --format jsonl --jobs 2');
  child.stdin.write(records(20_000));
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
});

it.skipIf(process.platform === 'win32')('leaves only whole lines when interrupted', async () => {
  const { child, ended } = start('keywords --format jsonl --include-text --method rake');
  child.stdin.write(jsonl(Array(3).fill({ text: 'The old pier. '.repeat(30_000) })));
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  const { signal, stdout } = await ended;
  expect(signal).toBe('SIGINT');
  expect(stdout.endsWith('\n')).toBe(true);
  expect(rowsOf(stdout)[0].keywords[0].text).toBe('old pier');
});
