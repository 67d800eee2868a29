import { keywords } from '@keygist/all';
import { type KeyphraseRecord, readCorpus } from '@keygist/corpora';
import { evaluateKeywords } from '@keygist/evaluate';
import { describe, expect, it } from 'vitest';

/** F1@10 on inspec-test of yake 0.6 and of pke's two methods, with their default settings. */
const ORIGINALS = { yake: 19.6, positionrank: 32.2, multipartiterank: 29.1 };

/** F1@10, about half a point under what each method reaches. */
const FLOORS = {
  yake: { inspec: 23.4, semeval2017: 24.2, semeval2010: 13.9, kpcrowd: 11.2, kdd: 14, 'wikinews-fr': 36.5 },
  positionrank: { inspec: 32.7, semeval2017: 28, kdd: 14.7, 'wikinews-fr': 39.5 },
  multipartiterank: { inspec: 29.4, semeval2017: 24.7, semeval2010: 14.4, kpcrowd: 12.7, kdd: 12.4, 'wikinews-fr': 35 },
};

function f1At10(method: string, set: string) {
  const { f1At } = evaluateKeywords(readCorpus<KeyphraseRecord>(`keyphrases/${set}-test`), (record, options) =>
    keywords(record, { ...options, method, language: record.language ?? 'en' }),
  );
  return 100 * f1At[10];
}

describe.each(['yake', 'positionrank', 'multipartiterank'] as const)('%s', (method) => {
  it('comes within a point of the Python original on Inspec, or beats it', () => {
    expect(f1At10(method, 'inspec')).toBeGreaterThanOrEqual(ORIGINALS[method] - 1);
  });

  it.each(Object.entries(FLOORS[method]))('keeps its F1@10 on %s at %d or more', (set, floor) => {
    expect(f1At10(method, set)).toBeGreaterThanOrEqual(floor);
  });
});
