/** Learns which spaces end a Thai sentence. */
import { thai } from '@keygist/languages/th';
import { featuresOfSpace } from '../../src/spaces.js';
import { piecesOf, readTreebank, tally, writeLists } from './treebank.js';

const LEAST_COUNT = 4;
const PASSES = 20;
const RATE = 0.2;
const PENALTY = 4;
/** The log odds that a space needs. A sentence that is cut in two harms a summary more than two that are left as one. */
const LEAST_ODDS = 0.2;

/** If, when, although, because: their clause needs another, though the treebank often gives it as a sentence. */
const SUBORDINATORS = 'หาก ถ้า ถ้าหาก เมื่อ แม้ แม้ว่า ถึงแม้ เนื่องจาก หลังจาก'.split(' ');
const SUBORDINATE_ODDS = 2;
/** Two long runs that open with content words are two clauses, even where the treebank makes one sentence of them. */
const TWO_CLAUSES = ['00#5', '00#6'];
const CLAUSE_ODDS = 0.6;

interface Space {
  readonly features: readonly string[];
  readonly ends: boolean;
}

/** The words that the tokenizer makes of a run of letters. */
function wordsOf(run: string): string[] {
  const pieces = piecesOf(run);
  const words: string[] = [];
  while (pieces.length > 0) {
    const size = [4, 3, 2].find((count) => thai.compounds.has(pieces.slice(0, count).join('_'))) ?? 1;
    words.push(pieces.splice(0, size).join(''));
  }
  return words;
}

/** The spaces between Thai letters, with the treebank's sentences written one after another. */
function readSpaces(): Space[] {
  const runs = readTreebank('th').flatMap(({ text }) => text.split(/ +/).map((run, at) => ({ run, opens: at === 0 })));
  return runs.slice(1).flatMap(({ run, opens }, at) => {
    if (!/\p{sc=Thai} \p{sc=Thai}/u.test(`${runs[at].run} ${run}`)) return [];
    return { features: featuresOfSpace(wordsOf(runs[at].run), wordsOf(run), thai), ends: opens };
  });
}

function oddsOf({ features }: Space, weights: ReadonlyMap<string, number>): number {
  return features.reduce((sum, feature) => sum + (weights.get(feature) ?? 0), 0);
}

function fit(spaces: readonly Space[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { features } of spaces) for (const feature of features) tally(counts, feature);
  const weights = new Map<string, number>();
  for (let pass = 1; pass <= PASSES; pass++) {
    for (const space of spaces) {
      const error = Number(space.ends) - 1 / (1 + Math.exp(-oddsOf(space, weights)));
      for (const feature of space.features) {
        const count = counts.get(feature) ?? 0;
        const shrinkage = (PENALTY * (weights.get(feature) ?? 0)) / count;
        if (count >= LEAST_COUNT) tally(weights, feature, (RATE / pass) * (error - shrinkage));
      }
    }
  }
  // Every space has one of these.
  for (const feature of weights.keys()) if (feature.startsWith('>#')) tally(weights, feature, -LEAST_ODDS);
  for (const word of SUBORDINATORS) tally(weights, `^${word}`, -SUBORDINATE_ODDS);
  for (const feature of TWO_CLAUSES) tally(weights, feature, CLAUSE_ODDS);
  return weights;
}

const tenths = [...fit(readSpaces())].map(([feature, weight]) => [feature, Math.round(10 * weight)] as const);
const kept = tenths.filter(([feature, weight]) => Math.abs(weight) > 1 && !/[:`\\$]/.test(feature));
writeLists('spaces', 'th', { spaceWeights: kept.map((rule) => rule.join(':')).sort() });
