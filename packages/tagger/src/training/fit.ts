import type { Lexicon } from '../lexicon.js';
import type { Settings } from '../model.js';
import { wordFeaturesOf, writeWordFeatures } from '../profiles.js';
import { type Chooser, Reader } from '../reader.js';
import type { Example } from './examples.js';
import { featuresThatFit } from './pack.js';
import { type Margins, Perceptron } from './perceptron.js';

/** How many features are tried for each slot of the table. */
const TRIED_PER_SLOT = 1.4;
const SELECTING_PASSES = 2;
const FITTING_PASSES = 6;

/** Which of `count` equal parts of its source an example stands in. */
export function foldOf({ position }: Example, count: number): number {
  return Math.floor(position * count);
}

/**
 * Picks the strongest features in a first round, and fits those alone in a second. `draw` gives a pass's examples.
 * Each is read with the lexicon of its fold, which lacks that fold's words, so that it is as hard as a new text.
 */
export function fit(
  settings: Settings,
  lexicons: readonly Lexicon[],
  draw: () => Example[],
  slots: number,
  margins: Margins,
): Map<number, number[]> {
  const own = wordFeaturesOf(settings.lean);
  let features: Int32Array | undefined;
  let perceptron = new Perceptron(margins);
  let allowed: Uint16Array;
  const learn: Chooser = (document, token, profiles, at, context, candidates) => {
    features ??= new Int32Array(own.length + context.length);
    writeWordFeatures(document.words[token], profiles, at, own);
    features.set(own);
    features.set(context, own.length);
    return perceptron.learn(features, candidates, allowed[token]);
  };
  const readers = lexicons.map((lexicon) => new Reader(settings, lexicon, learn));

  function run(passes: number): void {
    for (let pass = 0; pass < passes; pass++) {
      for (const example of draw()) {
        allowed = example.allowed;
        readers[foldOf(example, readers.length)].read(example.document);
      }
    }
  }

  run(SELECTING_PASSES);
  const kept = featuresThatFit(perceptron.strongest(TRIED_PER_SLOT * slots), slots);
  perceptron = new Perceptron(margins, kept);
  run(FITTING_PASSES);
  return new Map(kept.map((feature) => [feature, perceptron.averaged(feature)]));
}
