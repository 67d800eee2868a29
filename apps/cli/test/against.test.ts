import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folder, jsonl, keygist, rowsOf, textsOf } from './run.js';

const SUBJECTS = ['tide gates', 'grey seals', 'fish market', 'pilot launch', 'sea wall', 'Tide Gate'];
const POSTS = SUBJECTS.map((subject, id) => ({
  id,
  dock: id % 2 ? 'north' : 'south',
  text: `The Harbour Trust is glad to publish issue ${id}. The ${subject}, again. It is about the ${subject}.`,
}));
const input = jsonl(POSTS);
const RAKE = '--method rake --top 1 --input-format jsonl';

describe('--collection', () => {
  it('reads a pipe, and keeps a bad record in its place', () => {
    const { stdout, stderr, status } = keygist(`keywords ${RAKE} --collection --format jsonl`, {
      input: `${input}{"id": 6}\n`,
    });
    const rows = rowsOf(stdout);
    expect(rows.slice(0, 6).map((row) => row.keywords[0].text)).toEqual([...SUBJECTS.slice(0, 5), 'tide gates']);
    expect([rows[6].error.code, stderr.match(/no field/g)?.length, status]).toEqual(['MISSING_FIELD', 1, 1]);
  });

  it('gives the same on any number of threads, and for input that is too large to keep in memory', () => {
    const padded = Array.from({ length: 180 }, (_, at) => ({ ...POSTS[at % 6], note: `${at}`.padEnd(200_000) }));
    const run = (flags: string) =>
      keygist(`keywords ${RAKE} --collection --format jsonl ${flags}`, { input: jsonl(padded) });
    const [one, three] = [run('--jobs 1'), run('--jobs 3 --keep note')].map(({ stdout }) => rowsOf(stdout));
    expect(three.map((row) => ({ ...row, fields: undefined }))).toEqual(one);
    expect(three.map((row) => Number(row.fields.note))).toEqual(padded.map((_, at) => at));
  });

  it('equals counting in parts, merging, and tagging against the counts', () => {
    const cwd = folder({});
    const first = keygist(`count ${RAKE}`, { input: jsonl(POSTS.slice(0, 2)) }).stdout;
    keygist(`count ${RAKE} --out rest.counts`, { input: jsonl(POSTS.slice(2)), cwd });
    keygist('merge - rest.counts --out all.counts', { input: first, cwd });
    const { stdout } = keygist(`keywords ${RAKE} --counts all.counts`, { input, cwd });
    expect(stdout).toContain('tide gates');
    expect(stdout).toBe(keygist(`keywords ${RAKE} --collection`, { input }).stdout);
  });

  it('refuses a file that holds no counts, and never writes over one', () => {
    const cwd = folder({ 'post.txt': 'Grey seals' });
    expect(keygist('keywords post.txt --counts post.txt', { cwd }).stderr).toMatch(/post.txt: .*not the counts/);
    expect(keygist('count post.txt --out post.txt', { cwd }).status).toBe(2);
    expect(readFileSync(join(cwd, 'post.txt'), 'utf8')).toBe('Grey seals');
  });
});

it.each([
  'Grey Seal\r\nsea walls, old\r\n',
  '# ours\n- Grey Seal\n- otter\n',
  'otter, Grey Seal',
  '[\n  "otter",\n  "Grey Seal"\n]\n',
  '["Grey Seal"]',
])('reads the tags in %j', (tags) => {
  const { stdout } = keygist('keywords --tags tags.txt --format json', {
    input: 'Grey seals.',
    cwd: folder({ 'tags.txt': tags }),
  });
  expect(textsOf(JSON.parse(stdout).keywords)).toEqual(['Grey Seal']);
});

describe('groups', () => {
  it("gives topics with their example's columns", () => {
    const rows = rowsOf(
      keygist('topics --input-format jsonl --group-by dock --keep dock --format jsonl', { input }).stdout,
    );
    expect(rows.map(({ group, documents }) => [group, documents])).toEqual([
      ['north', 3],
      ['south', 3],
    ]);
    expect(rows[0].topics[0].example.fields).toEqual({ dock: 'north' });
  });

  it('gives one summary of them all, without their stock sentence', () => {
    const line = 'summarize --input-format jsonl --together --collection --sentences 1 --format jsonl';
    const [summary, ...others] = rowsOf(keygist(line, { input }).stdout);
    const [{ id, text, start, end }] = summary.sentences;
    expect([Object.keys(summary), others, POSTS[id].text.slice(start, end)]).toEqual([['sentences'], [], text]);
    expect(text).not.toContain('Harbour');
  });

  it.each(['topics', 'summarize'])('%s lists the fields once when the group is missing', (command) => {
    const { stdout, stderr, status } = keygist(`${command} --input-format jsonl --group-by stars`, { input });
    expect([stdout, status, stderr.trimEnd().split('\n').length]).toEqual(['', 1, 2]);
    expect(stderr).toMatch(/"stars".*"dock".*--group-by/);
  });
});
