import { once } from 'node:events';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { folder, jsonl, keygist, rowsOf, start, textsOf } from './run.js';

const core = createRequire(import.meta.url).resolve('@keygist/core');
const define = `core.defineExtractor({
  name: 'latest',
  threshold: 'all',
  options: { bonus: { default: 0, ...core.wholeNumber(0) } },
  score(document, { bonus }) {
    if (document.text === 'crash') throw new TypeError('it broke');
    for (const kept = []; document.text === 'greedy'; ) kept.push(Array(10_000).fill(kept.length));
    if (document.text === 'endless') for (fs.writeSync(2, 'busy'); ; );
    const phrases = core.phrasesBetweenStopWords(document);
    return { phrases, scores: Float64Array.from({ length: phrases.count }, (_, at) => at + bonus) };
  },
})`;
const esm = `import fs from 'fs'; import * as core from ${JSON.stringify(pathToFileURL(core))};\n`;
const cjs = `const core = require(${JSON.stringify(core)});\n`;
const text = 'Solar panels on the old pier';

const project = () =>
  folder({
    'mine.mjs': `${esm}export default ${define};`,
    'mine.cjs': `${cjs}Object.assign(exports, { latest: ${define} });`,
    'two.mjs': `${esm}export const a = ${define}, b = ${define};`,
    'broken.mjs': 'export default {{',
    'node_modules/latest/package.json': '{ "type": "module", "exports": { "import": "./main.js" } }',
    'node_modules/latest/main.js': `${esm}export const latest = ${define};`,
  });

it.each(['./mine.mjs', 'mine.cjs', 'latest'])('loads %s from the working folder', (name) => {
  const { stdout } = keygist(`keywords --method ${name} --option bonus=2`, { cwd: project(), input: text });
  expect(stdout).toBe('3.000  old pier\n2.000  Solar panels\n');
});

it('runs one in a worker, where a fault costs one record', () => {
  const input = jsonl([{ text: 'crash' }, { text }]);
  const { status, stdout, stderr } = keygist('keywords --method latest --format jsonl --jobs 2', {
    cwd: project(),
    input,
  });
  expect([status, stderr]).toEqual([1, 'keygist: stdin:1: it broke\n']);
  expect(textsOf(rowsOf(stdout)[1].keywords)).toEqual(['old pier', 'Solar panels']);
});

it('gives an error row to a record that exhausts the memory, and does the others', () => {
  const { status, stdout, stderr } = keygist('keywords --method latest --format jsonl --jobs 2', {
    cwd: project(),
    input: jsonl([{ text }, { text: 'greedy' }, { text }]),
    env: { ...process.env, NODE_OPTIONS: '--max-old-space-size=64' },
  });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^keygist: stdin:2: it needs more memory.*\n$/)]);
  expect(rowsOf(stdout).map(({ error }) => error?.code)).toEqual([undefined, 'OUT_OF_MEMORY', undefined]);
});

it.skipIf(process.platform === 'win32')('stops at Ctrl-C in the middle of a document', async () => {
  const { child, ended } = start('keywords --method latest --format jsonl --input-format jsonl --jobs 1', project());
  child.stdin.write(jsonl([{ text }]));
  await once(child.stdout, 'data');
  child.stdin.end(jsonl([{ text: 'endless' }]));
  await once(child.stderr, 'data');
  child.kill('SIGINT');
  expect(await ended).toMatchObject({ signal: 'SIGINT' });
});

it('takes one as a member of the ensemble, and in eval', () => {
  const input = jsonl([{ text, keyphrases: ['old pier'] }]);
  const line = 'eval keywords --method ensemble,./mine.mjs --extractors latest --top 1 --format jsonl';
  expect(rowsOf(keygist(line, { cwd: project(), input }).stdout).map(({ f }) => f)).toEqual([1, 1]);
});

it.each([
  ['./two.mjs', 'exports 2 extractors'],
  ['./broken.mjs', 'could not be loaded'],
])('says what is wrong with %s', (name, cause) => {
  const { status, stderr } = keygist(`keywords --method ${name}`, { cwd: project() });
  expect(status).toBe(2);
  expect(stderr).toMatch(new RegExp(`^keygist: ${name} ${cause}.*\n$`));
});
