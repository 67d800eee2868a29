import { float64Array, int32Array } from '@keygist/core';
import type { Reading } from './reading.js';

/** What each sentence is like before any model has spoken. */
export interface Traits {
  /** How many sentences of prose come before it. */
  readonly places: Int32Array;
  /** The lexicon's verdict on its words. */
  readonly cues: Float64Array;
  readonly bestCue: number;
  /** Its closeness to the rest of the document, as a share of the closest sentence's. */
  readonly centralities: Float64Array;
  /** The share of the title's salience that it holds. */
  readonly titleShares: Float64Array;
}

/** Divides each value by the greatest. */
export function relativeToBest(values: Float64Array): Float64Array {
  let best = 0;
  for (let at = 0; at < values.length; at++) if (values[at] > best) best = values[at];
  const shares = float64Array(values.length);
  for (let at = 0; best > 0 && at < values.length; at++) shares[at] = values[at] / best;
  return shares;
}

export function traitsOf({ sentences, offsets, stems, entries, counts, inTitle, salience, prose }: Reading): Traits {
  const { count } = sentences;
  const places = int32Array(count);
  const cues = float64Array(count);
  const closeness = float64Array(count);
  const titleShares = float64Array(count);
  const lastSentence = int32Array(entries.length).fill(-1);
  let titleSalience = 0;
  for (let stem = 0; stem < entries.length; stem++) titleSalience += inTitle[stem] * salience[stem];
  for (let sentence = 0, place = 0; sentence < count; place += prose[sentence++]) {
    let cue = entries[stems[offsets[sentence]]].openingCue;
    let shared = 0;
    let topical = 0;
    let titled = 0;
    for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++) {
      const stem = stems[at];
      if (lastSentence[stem] === sentence) continue;
      lastSentence[stem] = sentence;
      cue += entries[stem].cue;
      titled += inTitle[stem] * salience[stem];
      if (salience[stem] > 0) topical++;
      if (counts[stem] > 1) shared += salience[stem];
    }
    places[sentence] = place;
    cues[sentence] = cue;
    closeness[sentence] = shared / Math.sqrt(topical + 4);
    titleShares[sentence] = titled / (titleSalience || 1);
  }
  return {
    places,
    cues,
    bestCue: cues.reduce((best, cue) => Math.max(best, cue)),
    centralities: relativeToBest(closeness),
    titleShares,
  };
}
