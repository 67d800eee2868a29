import { FIRST_CODE, readPacked } from './packed.js';

declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** eld's weights are stored without this much, and here also in steps of this size. */
const LEAST_WEIGHT = 53;
export const WEIGHT_STEP = 2;
/** The mean weight that gives a score of one half. */
const MIDDLE_WEIGHT = 25;
const MOST_BYTES = 380;

/** Every third run of four bytes in each word, and its last, with `_` where one meets the word's edge. */
function ngramsOf(text: string): Set<string> {
  const letters = text.match(/[\p{L}'’]+/gu)?.join(' ') ?? '';
  const ngrams = new Set<string>();
  for (const word of String.fromCharCode(...new TextEncoder().encode(letters).subarray(0, MOST_BYTES)).split(' ')) {
    for (let at = 0; at + 4 < word.length; at += 3) ngrams.add(`${at === 0 ? '_' : ''}${word.slice(at, at + 4)}`);
    ngrams.add(`${word.length > 4 ? '' : '_'}${word.slice(-4)}_`);
  }
  return ngrams;
}

/**
 * How like each language a lower-case text is, from 0 to 1, by the n-gram model of eld (Nito T.M., 2023). In eld's own
 * form that model takes longer to load than most runs do, so the build packs it as pairs of a language and a weight.
 */
export function likenessBy(codes: readonly string[], packed: string): (text: string) => Map<string, number> {
  const weightsOf = readPacked(packed);
  return (text) => {
    const ngrams = ngramsOf(text);
    const sums = new Int32Array(codes.length);
    for (const ngram of ngrams) {
      const pairs = weightsOf(ngram);
      for (let at = 0; at < pairs.length; at += 2)
        sums[pairs.charCodeAt(at) - FIRST_CODE] += LEAST_WEIGHT + WEIGHT_STEP * (pairs.charCodeAt(at + 1) - FIRST_CODE);
    }
    return new Map(codes.map((code, at) => [code, sums[at] / (sums[at] + MIDDLE_WEIGHT * ngrams.size)]));
  };
}
