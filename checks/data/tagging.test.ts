import { analyze, Tag, type Tagger } from '@keygist/core';
import { isNoun, isWord } from '@keygist/core/internal';
import { type KeyphraseRecord, readCorpus, type TaggingRecord } from '@keygist/corpora';
import { ensemble } from '@keygist/ensemble';
import { evaluateKeywords } from '@keygist/evaluate';
import { englishTagger } from '@keygist/tagger-en';
import { enPosTagger } from '@keygist/tagger-en-pos';
import { describe, expect, it } from 'vitest';

const sentences = ['ewt-test', 'gum-test']
  .flatMap((name) => readCorpus<TaggingRecord>(`tagging/${name}`))
  .flatMap((record) => record.sentences);

const VERBS: number[] = [Tag.Verb, Tag.Participle, Tag.Gerund, Tag.Auxiliary];
const CASINGS = {
  'as written': (text: string) => text,
  'lower case': (text: string) => text.toLowerCase(),
  capitals: (text: string) => text.toUpperCase(),
  'Title Case': (text: string) => text.replace(/\b[a-z]{4,}/g, (word) => word[0].toUpperCase() + word.slice(1)),
};

function classOfTag(tag: number) {
  if (isNoun(tag)) return 'NN';
  if (tag === Tag.Adjective) return 'JJ';
  return VERBS.includes(tag) ? 'VB' : 'other';
}

function classOfPenn(penn: string) {
  return penn === 'MD' ? 'VB' : (/^(?:NN|JJ|VB)/.exec(penn)?.[0] ?? 'other');
}

/** The treebank's tag for each of its tokens, keyed by the token's offsets. */
function goldByOffsets({ text, tokens }: TaggingRecord['sentences'][number]) {
  const gold = new Map<string, string>();
  let end = 0;
  for (const [form, penn] of tokens) {
    const start = text.indexOf(form, end);
    if (start >= 0) gold.set(`${start}:${(end = start + form.length)}`, penn);
  }
  return gold;
}

/** Percentages right as noun, adjective, verb or other, over the tokens that we and the treebank cut alike. */
function measure(tagger: Tagger, recase: (text: string) => string) {
  const results = sentences.flatMap((sentence) => {
    const gold = goldByOffsets(sentence);
    const document = analyze(recase(sentence.text));
    return [...tagger.tag(document)].map((tag, token) => {
      const penn = gold.get(`${document.starts[token]}:${document.ends[token]}`);
      return { shared: !!penn, word: isWord(document, token), right: classOfTag(tag) === classOfPenn(penn ?? '') };
    });
  });
  const shared = results.filter((result) => result.shared);
  const percent = (some: typeof results) => (100 * some.filter(({ right }) => right).length) / some.length;
  return {
    tokens: percent(shared),
    words: percent(shared.filter(({ word }) => word)),
    covered: (100 * shared.length) / results.length,
  };
}

describe('four-way accuracy on the test files', () => {
  it.each([
    ['en', 'as written', 98],
    ['en', 'lower case', 97.7],
    ['en', 'capitals', 97.7],
    ['en', 'Title Case', 97.5],
    ['en-pos', 'as written', 96.1],
    ['en-pos', 'lower case', 95.6],
    ['en-pos', 'capitals', 95.6],
    ['en-pos', 'Title Case', 95.6],
  ] as const)('%s, %s: at least %d in a hundred', (name, casing, floor) => {
    const { tokens, words, covered } = measure(name === 'en' ? englishTagger : enPosTagger, CASINGS[casing]);
    console.log(`${name}, ${casing}: ${tokens.toFixed(2)} (words ${words.toFixed(2)}, covered ${covered.toFixed(1)})`);
    expect(tokens).toBeGreaterThanOrEqual(floor);
    expect(covered).toBeGreaterThan(95);
  });
});

it('serves the ensemble on Inspec at least as well as en-pos does', () => {
  const records = readCorpus<KeyphraseRecord>('keyphrases/inspec-test');
  const [own, enPos] = [englishTagger, enPosTagger].map(
    (tagger) => evaluateKeywords(records, (record) => ensemble(record, { tagger })).f,
  );
  console.log(`The ensemble's F: en ${(100 * own).toFixed(1)}, en-pos ${(100 * enPos).toFixed(1)}`);
  expect(own).toBeGreaterThanOrEqual(enPos);
});
