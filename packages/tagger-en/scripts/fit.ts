import { type Chooser, Reader } from '../src/reader.js';
import { type Lexicon, UNKNOWN } from '../src/lexicon.js';
import { WORD_FEATURES, writeWordFeatures } from '../src/profiles.js';
import type { Entry } from './entries.js';
import type { Example } from './examples.js';
import { featuresThatFit } from './pack.js';
import { Perceptron } from './perceptron.js';

const FEATURES_TRIED = 40_000;
const SELECTING_PASSES = 3;
const FITTING_PASSES = 8;
/** In this share of the examples, words that are rare in training are hidden, to teach the tagger unknown words. */
const HIDING = 0.2;
const RARE = 4;

function shuffle<Item>(items: Item[], random: () => number): Item[] {
  for (let last = items.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [items[last], items[other]] = [items[other], items[last]];
  }
  return items;
}

function lexiconOf(entries: readonly Entry[]): Lexicon {
  const byHash = new Map(entries.map(({ hash, entry }) => [hash, entry]));
  return (hash) => byHash.get(hash) ?? UNKNOWN;
}

/** Picks the strongest features in a first round, and fits those alone in a second. `draw` gives a pass's examples. */
export function fit(entries: readonly Entry[], draw: () => Example[], random: () => number): Map<number, number[]> {
  const wordFeatures = new Int32Array(WORD_FEATURES);
  const features: number[] = [];
  let perceptron = new Perceptron();
  let allowed: Uint16Array;
  const learn: Chooser = (document, token, profiles, at, context, candidates) => {
    writeWordFeatures(document.words[token], profiles, at, wordFeatures);
    wordFeatures.forEach((feature, index) => (features[index] = feature));
    context.forEach((feature, index) => (features[WORD_FEATURES + index] = feature));
    return perceptron.learn(features, candidates, allowed[token]);
  };
  const whole = new Reader(lexiconOf(entries), learn);
  const hiding = new Reader(lexiconOf(entries.filter(({ count }) => count >= RARE)), learn);

  function run(passes: number): void {
    for (let pass = 0; pass < passes; pass++) {
      for (const example of shuffle(draw(), random)) {
        allowed = example.allowed;
        (random() < HIDING ? hiding : whole).read(example.document);
      }
    }
  }

  run(SELECTING_PASSES);
  const kept = featuresThatFit(perceptron.strongest(FEATURES_TRIED));
  perceptron = new Perceptron(new Set(kept));
  run(FITTING_PASSES);
  return new Map(kept.map((feature) => [feature, perceptron.averaged(feature)]));
}
