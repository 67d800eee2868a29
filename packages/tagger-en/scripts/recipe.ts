import { seededRandom } from '@keygist/boosting';
import { Tag, tagOfPenn } from '@keygist/core';
import { type KeyphraseRecord, readCorpus, type TaggingRecord } from '@keygist/corpora';
import { english } from '@keygist/languages/en';
import { locate, type Recipe, type Sentence } from '@keygist/tagger/training';
import { lexicon } from 'en-lexicon';
import { inventClauses } from './clauses.js';

export function readSentences(name: string): Sentence[] {
  const sentences = readCorpus<TaggingRecord>(`tagging/${name}`).flatMap((record) => record.sentences);
  return sentences.map(({ text, tokens }, index) => ({
    text,
    tokens: locate(
      text,
      tokens.map(([form, penn]) => [form, tagOfPenn(penn, form)]),
    ),
    position: index / sentences.length,
  }));
}

/** The lower-case words of en-lexicon. */
function readDictionary(): Map<string, number[]> {
  const dictionary = new Map<string, number[]>();
  for (const [word, penn] of Object.entries(lexicon)) {
    const tags = penn.split('|').map((each) => tagOfPenn(each, word));
    const listed = tags.filter((tag) => tag !== Tag.Punctuation);
    if (/^[a-z]+$/.test(word) && listed.length > 0) dictionary.set(word, listed);
  }
  return dictionary;
}

const sentences = ['ewt-train', 'gum-train'].flatMap(readSentences);
const dictionary = readDictionary();

export const recipe: Recipe = {
  language: english,
  sentences,
  invented: [1, 2].flatMap((seed) => inventClauses(sentences, dictionary, seededRandom(seed))),
  texts: ['inspec-train', 'kdd-train', 'semeval2017-train'].flatMap((name) =>
    readCorpus<KeyphraseRecord>(`keyphrases/${name}`),
  ),
  dictionary,
  endings: ['ss', 'us', 'is', 's', 'ed', 'ing'],
  subordinators: ['that', 'which'],
  omitted: /(?<=^| )(?:the|an?|is|are) /gi,
  lean: true,
  margins: { lostNoun: 80, falseNoun: 50 },
  slots: 28_000,
  leastCount: 3,
  recasedShare: 0.5,
};
