import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { evaluate, keyphraseFile } from '../reports/command.js';

// Release 0.1.0 trained these files on the first 200, 120 and 150 records of each set's training file, which
// docs/model.md credits, and scored these figures with them. They stand for users' files, so never write them again.
test.each([
  ['en', 'inspec', 0.4469],
  ['fr', 'papyrus-fr', 0.2185],
  ['zh', 'csl-zh', 0.2344],
])('a version 1 model for %s stays within a point of its F1@10 on %s-test', (language, set, released) => {
  const model = fileURLToPath(new URL(`fixtures/version-1-${language}.json`, import.meta.url));
  const { learned } = evaluate(keyphraseFile(`${set}-test`), ['learned'], ['--model', model]);
  expect(learned.f1At[10]).toBeGreaterThan(released - 0.01);
});
