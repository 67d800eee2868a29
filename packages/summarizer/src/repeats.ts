import { int32Array, Kind, kindOf, stemsOf } from '@keygist/core';
import { isCounted, type Sentences } from './sentences.js';

/** Two sentences nearly repeat each other when the Dice coefficient of their stems reaches this. */
const NEAR = 0.8;
/** A sentence is compared with this many others for each of its stems. Its rarest stem finds the one it repeats. */
const COMPARED = 4;

/** Tells whether a sentence is new, and remembers it if so. */
export type Novelty = (sentence: number) => boolean;

/** Refuses a sentence with the same words as an earlier one, whatever its case and punctuation. */
export function refuseRepeats({ document, starts, ends }: Sentences): Novelty {
  const seen = new Set<string>();
  return (sentence) => {
    let key = '';
    for (let token = starts[sentence]; token < ends[sentence]; token++) {
      const term = document.terms[token];
      if (isCounted(document, token)) key += String.fromCharCode(term & 0xffff, term >>> 16);
    }
    return seen.size < seen.add(key).size;
  };
}

/** Also refuses a sentence whose content words and numbers are mostly those of an earlier one. */
export function refuseNearRepeats(sentences: Sentences): Novelty {
  const { document, starts, ends } = sentences;
  const { ofTerm, count } = stemsOf(document);
  const isUnseen = refuseRepeats(sentences);
  const holders = new Map<number, number[][]>();
  const lastSentence = int32Array(count).fill(-1);

  function markStems(sentence: number): number[] {
    const stems: number[] = [];
    for (let token = starts[sentence]; token < ends[sentence]; token++) {
      const stem = ofTerm[document.terms[token]];
      if (lastSentence[stem] === sentence) continue;
      if (!document.content[token] && kindOf(document, token) !== Kind.Number) continue;
      lastSentence[stem] = sentence;
      stems.push(stem);
    }
    return stems;
  }

  return (sentence) => {
    const stems = markStems(sentence);
    const isNear = (other: number[]): boolean => {
      let shared = 0;
      for (const stem of other) if (lastSentence[stem] === sentence) shared++;
      return 2 * shared >= NEAR * (stems.length + other.length);
    };
    if (stems.some((stem) => holders.get(stem)?.some(isNear)) || !isUnseen(sentence)) return false;
    for (const stem of stems) {
      const recent = holders.get(stem);
      if (!recent) holders.set(stem, [stems]);
      else if (recent.push(stems) > COMPARED) recent.shift();
    }
    return true;
  };
}
