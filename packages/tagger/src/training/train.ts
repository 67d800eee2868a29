import { analyze, type Language } from '@keygist/core';
import { isWord } from '@keygist/core/internal';
import type { Settings, TaggerModel } from '../model.js';
import { readerOf } from '../tagger.js';
import { buildEntries, type Dictionary, type Entries, keyEntries, lexiconOf } from './entries.js';
import { type Example, type Sentence, toExample } from './examples.js';
import { fit, foldOf } from './fit.js';
import { packLexicon, packWeights } from './pack.js';
import type { Margins } from './perceptron.js';
import { type KeyphraseText, labelByKeyphrases } from './self-training.js';
import { headingsOf, recase } from './variants.js';

export interface Recipe extends Partial<Settings> {
  readonly language: Language;
  readonly sentences: readonly Sentence[];
  /** Made-up sentences, which teach the weights and leave the lexicon as it is. */
  readonly invented?: readonly Sentence[];
  /** Untagged texts of other kinds, which a first model labels for a second. */
  readonly texts?: readonly KeyphraseText[];
  readonly dictionary?: Dictionary;
  /** Whether the lexicon also lists keys, which helps where the treebank lacks most forms of a word. */
  readonly byKey?: boolean;
  /** The words that a headline leaves out, each with the space after it. */
  readonly omitted?: RegExp;
  /** The rows of the table of weights, at 18 bytes each. */
  readonly slots?: number;
  /** A word that stands less often is listed only if its suffix would mislead. */
  readonly leastCount?: number;
  /** The share of the sentences that each pass also reads in other capitals. */
  readonly recasedShare?: number;
  readonly margins?: Partial<Margins>;
}

const FOLDS = 5;
/** With a small treebank many words are doubtful, and a keyword is better lost than false. */
const CAUTIOUS: Margins = { lostNoun: 40, falseNoun: 100, lostJoin: 50 };
const MOST_ENDINGS = 15;
/** The shares of the headings that are made, and of the headings and the texts that each pass reads. */
const HEADINGS_MADE = 0.2;
const HEADINGS_READ = 0.4;
const TEXTS_READ = 0.6;

function shuffle<Item>(items: Item[], random: () => number): Item[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [items[last], items[other]] = [items[other], items[last]];
  }
  return items;
}

/** The last letters that the most distinct words have. */
function commonestEndings(examples: readonly Example[]): string[] {
  const words = new Set(examples.flatMap(({ document }) => document.words.map(({ lower }) => lower)));
  const counts = new Map<string, number>();
  for (const word of words) if (/\D$/.test(word)) counts.set(word.slice(-1), (counts.get(word.slice(-1)) ?? 0) + 1);
  return [...counts]
    .sort(([, one], [, other]) => other - one)
    .slice(0, MOST_ENDINGS)
    .map(([ending]) => ending);
}

/** A text's title alone, recased. */
function recasedTitle({ document, allowed, position }: Example, recased: (text: string) => string): Example[] {
  const title = analyze(recased(document.title), { language: document.language });
  if (title.length === 0 || title.length !== document.bodyToken) return [];
  return [{ document: title, allowed: allowed.slice(0, title.length), position }];
}

/** Fits a tagger to labelled sentences, to copies of them in other capitals, and to their noun phrases as headings. */
export function trainTagger(recipe: Recipe, random: () => number): TaggerModel {
  const { language, sentences, texts, dictionary = new Map(), omitted, joins = false } = recipe;
  const { slots = 10_000, leastCount = 0, recasedShare = 0.25, subordinators = [], lean = false } = recipe;
  const margins = { ...CAUTIOUS, ...recipe.margins };
  const sample = <Item>(items: readonly Item[], share: number): Item[] => items.filter(() => random() < share);
  const recased = (text: string): string => recase(text, random, omitted);
  const read = (sentence: Sentence): Example => toExample(sentence, language, joins);
  const readRecased = (sentence: Sentence): Example => read({ ...sentence, text: recased(sentence.text) });

  const plain = sentences.map(read);
  const invented = recipe.invented?.map(read) ?? [];
  const copies = sentences.map(readRecased);
  const headings = sample(sentences.flatMap(headingsOf), HEADINGS_MADE).map((heading) =>
    random() < 0.5 ? read(heading) : readRecased(heading),
  );
  const settings: Settings = { endings: recipe.endings ?? commonestEndings(plain), subordinators, lean, joins };

  const entriesOf = (examples: readonly Example[]): Entries =>
    new Map([
      ...buildEntries(examples, dictionary, leastCount),
      ...(recipe.byKey ? keyEntries(examples, dictionary, language) : []),
    ]);

  function train(labelled: readonly Example[]): TaggerModel {
    const counted = [...plain, ...labelled];
    const lexicons = Array.from({ length: FOLDS }, (_, fold) => {
      const others = counted.filter((example) => foldOf(example, FOLDS) !== fold);
      return lexiconOf(entriesOf(others));
    });
    const titles = labelled.flatMap((example) => recasedTitle(example, recased));
    const draw = (): Example[] => {
      const varied = [...sample(copies, recasedShare), ...sample(headings, HEADINGS_READ), ...titles];
      return shuffle([...plain, ...invented, ...varied, ...sample(labelled, TEXTS_READ)], random);
    };
    const weights = packWeights(fit(settings, lexicons, draw, slots, margins), slots);
    const lexicon = packLexicon(entriesOf(counted));
    return { language: language.code, ...settings, lexicon, weights };
  }

  const first = train([]);
  return texts ? train(labelByKeyphrases(texts, language, first)) : first;
}

/** The percentage of the sentences' words that the model gives the right label. */
export function accuracyOf(model: TaggerModel, sentences: readonly Sentence[], language: Language): number {
  const reader = readerOf(model);
  const results = sentences.flatMap((sentence) => {
    const { document, allowed } = toExample(sentence, language, model.joins);
    return [...reader.read(document)].flatMap((label, token) =>
      isWord(document, token) ? [(allowed[token] >> label) & 1] : [],
    );
  });
  return (100 * results.filter(Boolean).length) / results.length;
}
