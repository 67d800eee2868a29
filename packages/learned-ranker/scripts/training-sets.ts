import { analyze, type Document, firstStart, nounPhrases } from '@keygist/core';
import { textOf } from '@keygist/core/internal';
import { type KeyphraseRecord, readCorpus, type SummaryRecord } from '@keygist/corpora';
import { english } from '@keygist/languages/en';
import { portuguese } from '@keygist/languages/pt';
import { englishTagger } from '@keygist/tagger-en';
import { type Example, toExample } from '../src/training/examples.js';
import type { FitOptions } from '../src/training/fit.js';

export interface Labelled {
  readonly genre: string;
  readonly record: KeyphraseRecord;
  readonly example: Example;
}

export interface Recipe {
  readonly name: string;
  readonly documents: readonly Labelled[];
  readonly options: FitOptions;
}

/** Each file with the weight of its documents, which keeps the largest genre from deciding for all. */
const ENGLISH = {
  'keyphrases/inspec-train': 1,
  'keyphrases/inspec-dev': 1,
  'keyphrases/semeval2017-train': 1.5,
  'keyphrases/semeval2010-train': 3,
  'keyphrases/kpcrowd-train': 4,
  'keyphrases/kdd-train': 3,
  'summaries/cnn-train': 0.6,
  'summaries/gum-train': 0.7,
  'summaries/aclpapers-train': 0.3,
};
/** Abstracts teach that any run of content words is a term, which misleads where no tagger takes out the verbs. */
const NEUTRAL = {
  ...ENGLISH,
  'keyphrases/inspec-train': 0.3,
  'keyphrases/inspec-dev': 0.3,
  'keyphrases/semeval2017-train': 0.5,
  'keyphrases/broadcast-pt-dev': 3,
};
/** More trees at a lower rate score no better in cross-validation, and every call would pay for them. */
const FOREST = { trees: 200, learningRate: 0.12, columnShare: 0.5 };
const MOST_SUMMARIZED = 300;
/** Labels say what is a keyphrase, not which matter most; a reader expects the repeated ones first. */
const EMPHASIS = 0.5;

/**
 * Everyday prose has no labelled keyphrases, news only very generous ones, and long documents just one set. The noun
 * phrases of a person's summary stand in.
 */
function labelBySummary(record: SummaryRecord): KeyphraseRecord {
  const summary = analyze(record.summaries.join('\n').replaceAll('\n', '\n\n'));
  const phrases = nounPhrases(summary, englishTagger);
  const keyphrases = Array.from(phrases.lengths, (length, phrase) =>
    textOf(summary, firstStart(phrases, phrase), firstStart(phrases, phrase) + length),
  );
  return { ...record, keyphrases };
}

function read(file: string): KeyphraseRecord[] {
  if (file.startsWith('keyphrases/')) return readCorpus(file);
  return readCorpus<SummaryRecord>(file).slice(0, MOST_SUMMARIZED).map(labelBySummary);
}

function label(files: Record<string, number>, neutral: boolean): Labelled[] {
  return Object.entries(files).flatMap(([file, weight]) =>
    read(file).map((record) => ({
      genre: file.replace(/^\w+\/|-(train|dev)$/g, ''),
      record,
      example: toExample(
        { ...record, weight },
        record.language === 'pt' ? portuguese : english,
        neutral ? null : undefined,
      ),
    })),
  );
}

/** The rest of the news, which evens out what the scientific sets say about how common words are. */
function background(): Document[] {
  return readCorpus<SummaryRecord>('summaries/cnn-train')
    .slice(MOST_SUMMARIZED)
    .map(({ text }) => analyze(text));
}

/** What each shipped model is trained on. */
export function* recipes(): Generator<Recipe> {
  yield {
    name: 'english',
    documents: label(ENGLISH, false),
    options: { emphasis: EMPHASIS, forest: FOREST, background: background() },
  };
  yield {
    name: 'neutral',
    documents: label(NEUTRAL, true),
    options: { neutral: true, emphasis: EMPHASIS, forest: FOREST },
  };
}
