import { readCorpus, type TaggingRecord } from '@keygist/corpora';
import { sentences } from '@keygist/tokenizer';
import { expect, test } from 'vitest';
import { sentenceAccuracy } from '../reports/sentence-accuracy.js';

test('finds the sentence boundaries of gum-test', () => {
  expect(sentenceAccuracy(readCorpus<TaggingRecord>('tagging/gum-test')).f).toBeGreaterThan(0.975);
});

const flat = (text) => text.toLowerCase().replace(/\s+/g, ' ');

test.each(readCorpus('cases.jsonl').filter(({ job }) => job === 'sentences'))('$id', ({ text, expect: expected }) => {
  const found = sentences(text).map((sentence) => flat(sentence.text));
  if (expected.sentences) expect(found).toEqual(expected.sentences.map(flat));
  else expect(found).toHaveLength(expected.count);
});
