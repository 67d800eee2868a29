import { fileURLToPath } from 'node:url';
import { dataPath } from '@keygist/corpora';
import { describe, expect, test } from 'vitest';
import { scoreAuthorWords } from '../reports/author-words.js';
import { evaluate, keygist, keyphraseFile, SETS } from '../reports/command.js';

const SAMPLE = fileURLToPath(new URL('../../samples/article.txt', import.meta.url));

/** F1@10, about a point under what each method reaches. */
const FLOORS = {
  'semeval2010-test': { ensemble: 20.5, textrank: 18.5, rake: 20, take: 20.5, positionrank: 19 },
  'kpcrowd-test': { ensemble: 10.3, textrank: 9.3, rake: 8.5, take: 10.5, positionrank: 12 },
};

test.each(Object.entries(FLOORS))('the methods that sum word scores hold their F1@10 on %s', (set, floors) => {
  const scores = evaluate(keyphraseFile(set), Object.keys(floors));
  for (const [method, floor] of Object.entries(floors)) {
    expect(100 * scores[method].f1At[10], method).toBeGreaterThan(floor);
  }
});

test.each(Object.values(SETS))('every abstract of %s gets the literal method', (set) => {
  const run = (...options: string[]) =>
    keygist(['keywords', keyphraseFile(set), '--method', 'rake', '--format', 'jsonl', ...options]);
  expect(run() === run('--literal')).toBe(true);
});

test.each(['ensemble', 'textrank', 'rake', 'take', 'positionrank', 'topic-centrality'])(
  '%s finds that the sample is about the ferry',
  (method) => {
    const { keywords } = JSON.parse(keygist(['keywords', SAMPLE, '--method', method, '--format', 'jsonl']));
    expect(keywords[0].text).toContain('ferry');
    expect(keywords.length).toBeLessThanOrEqual(15);
  },
);

describe('topic centrality', () => {
  test("holds its F at five words on the paper's Table 7", () => {
    expect(scoreAuthorWords([5])[0].f).toBeGreaterThan(0.3);
  });

  test('holds its ROUGE-1 on news', () => {
    const data = dataPath('summaries/cnn-test.jsonl.gz');
    const rows = JSON.parse(keygist(['eval', 'summaries', data, '--method', 'topic-centrality', '--format', 'json']));
    expect(rows.find(({ method }) => method === 'topic-centrality').mean.rouge1.f).toBeGreaterThan(0.272);
  });
});
