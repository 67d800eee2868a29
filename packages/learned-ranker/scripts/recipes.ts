import { analyze, type Tagger } from '@keygist/core';
import { languages } from '@keygist/languages/all';
import { english } from '@keygist/languages/en';
import { englishTagger } from '@keygist/tagger-en';
import { taggers } from '@keygist/taggers/all';
import type { PhraseKind } from '../src/candidates/candidates.js';
import { ANY_TAGGER, type RankerModel } from '../src/model/file.js';
import { type Example, toExample } from '../src/training/examples.js';
import { fit, type FitOptions } from '../src/training/fit.js';
import { readLabelled } from './training-sets.js';

/** A training file, with the weight of all its documents together, and the most of them to read. */
export type Source = readonly [file: string, weight: number, most?: number];

/** What a shipped model is trained on. */
export interface Recipe {
  readonly sources: readonly Source[];
  readonly tagged: boolean;
  readonly phrases: PhraseKind;
  /** Whether the document at this place in its file teaches the model its words. */
  teachesWords(language: string, at: number): boolean;
  readonly options: FitOptions;
}

export interface Labelled {
  readonly file: string;
  readonly example: Example;
}

const FOREST = { trees: 200, learningRate: 0.12, shrinkage: 40, rowShare: 0.3, columnShare: 0.3 };

const ENGLISH: readonly Source[] = [
  ['keyphrases/inspec-train', 1000],
  ['keyphrases/inspec-dev', 500],
  ['keyphrases/semeval2017-train', 1500],
  ['keyphrases/semeval2010-train', 1800],
  ['keyphrases/kpcrowd-train', 1150],
  ['keyphrases/kdd-train', 2000],
  ['keyphrases/papyrus-en-train', 8500],
  ['keyphrases/stackexchange-train', 1400],
  ['titles/stackexchange-train', 1000, 3000],
  ['summaries/cnn-train', 60, 500],
  ['summaries/gum-train', 100],
  ['compounds/aclpapers-train', 400, 200],
  ['summaries/squality-train', 350],
  ['summaries/qmsum-train', 50, 100],
  ['compounds/qmsum-train', 100, 100],
];

const WELL_LABELLED = ['fr', 'zh', 'ru'];

/** These differ more between languages than between texts, and so mislead a model in a language that it has not seen. */
const STYLE =
  `documentSentences sentenceLength properShare pronounShare authorShare speakerShare questionShare contentShare
  termShare prose`.split(/\s+/);

const OTHERS: readonly Source[] = [
  ['keyphrases/papyrus-fr-train', 2500],
  ['keyphrases/termith-fr-train', 400],
  ['keyphrases/csl-zh-train', 2000],
  ['keyphrases/news-ru-train', 1000],
  ['keyphrases/broadcast-pt-dev', 250],
  ['keyphrases/kpcrowd-train', 240],
  ['keyphrases/papyrus-en-train', 500, 1000],
  ['keyphrases/semeval2010-train', 150, 75],
  ['compounds/cnn-train', 200, 300],
  ['summaries/gum-train', 100],
  ['summaries/squality-train', 75, 40],
];

export const RECIPES: Record<string, Recipe> = {
  english: {
    sources: ENGLISH,
    tagged: true,
    phrases: 'runs',
    teachesWords: () => true,
    options: {
      forest: { ...FOREST, trees: 240, learningRate: 0.13, shrinkage: 300, borders: 20 },
      mostWeights: 1 << 18,
      rate: 0.05,
      spareCues: 'length letters initial final lastPair secondLastWord droppedWord governor'.split(' '),
      spareFeatures: 'oblique afterLink beforeLink asNoun lastTag inTitle frequency hyphen'.split(' '),
      hopeless: -3,
      leastWeight: 0.3,
    },
  },
  tagged: {
    sources: OTHERS,
    tagged: true,
    phrases: 'shapes',
    // Most of its languages have no labels, so it must learn to do without their words. Some documents go without.
    teachesWords: (language, at) => WELL_LABELLED.includes(language) && at % 6 > 0,
    options: { forest: FOREST, spareFeatures: STYLE, hopeless: -4, leastWeight: 1, emphasis: 0.4 },
  },
  neutral: {
    sources: OTHERS,
    tagged: false,
    phrases: 'runs',
    teachesWords: () => false,
    options: { forest: FOREST, leastWeight: 1, emphasis: 0.5, mostWeights: 1 << 14 },
  },
};

function taggerOf(code: string): Tagger {
  return taggers.get(code) ?? englishTagger;
}

export function label(recipe: Recipe): Labelled[] {
  return recipe.sources.flatMap(([file, weight, most]) =>
    readLabelled(file, most).map((record, at, all) => {
      const language = languages.get(record.language ?? '') ?? english;
      const document = analyze({ title: record.title, text: record.text }, { language });
      const tagger = recipe.tagged ? taggerOf(language.code) : undefined;
      const example = toExample({ ...record, weight: weight / all.length }, document, tagger, recipe.phrases);
      // Only the labels that people chose are worth remembering.
      const labelHashes = file.startsWith('keyphrases/') ? example.labelHashes : [];
      return { file, example: { ...example, labelHashes, teachesWords: recipe.teachesWords(language.code, at) } };
    }),
  );
}

export function cook({ tagged, options }: Recipe, documents: readonly Labelled[]): RankerModel {
  const files = [...new Set(documents.map(({ file }) => file))];
  const examples = documents.map(({ file, example }) => ({ ...example, set: files.indexOf(file) }));
  return { ...fit(examples, { ...options, compact: true }), tagger: tagged ? ANY_TAGGER : null };
}
