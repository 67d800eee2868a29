import { packTable, tableSize } from '../model/byte-table.js';
import { hashViable, labelLevel, LEVELS_PER_DOUBLING, type Lexicon } from '../model/lexicon.js';
import { Traits } from '../model/word-traits.js';
import type { Example } from './examples.js';

export interface CountedLexicon {
  readonly commonness: string;
  readonly labels: string;
  /** What a counted document would read from the tables had it not been counted, as a new document will not have been. */
  without(example: Example): Lexicon;
}

const MOST_STEM_SLOTS = 1 << 17;
const MOST_LABEL_SLOTS = 1 << 20;
/** Few of the slots are filled, so that a phrase is seldom taken for a label that shares its slot. */
const SLOTS_PER_LABEL = 32;
const FEWEST_DOCUMENTS = 4;

/** Counts the documents that hold each hash, in a table. */
class DocumentCounts {
  readonly counts: Int32Array;
  private readonly lastDocument: Int32Array;

  constructor(size: number) {
    this.counts = new Int32Array(size);
    this.lastDocument = new Int32Array(size).fill(-1);
  }

  slotOf(hash: number): number {
    return hash & (this.counts.length - 1);
  }

  of(hash: number): number {
    return this.counts[this.slotOf(hash)];
  }

  add(hash: number, document: number): void {
    const slot = this.slotOf(hash);
    if (this.lastDocument[slot] !== document) this.counts[slot]++;
    this.lastDocument[slot] = document;
  }
}

function fineLevelOf(count: number): number {
  return Math.round(LEVELS_PER_DOUBLING * Math.log2(1 + count));
}

/** Rounded to whole doublings, and 0 for a rare word, which leaves a third of the table's text. */
function coarseLevelOf(count: number): number {
  return count < FEWEST_DOCUMENTS ? 0 : LEVELS_PER_DOUBLING * Math.round(Math.log2(1 + count));
}

/** How many of the documents hold each stem, and have or hold each label. */
export function countLexicon(examples: readonly Example[], compact: boolean): CountedLexicon {
  const levelOf = compact ? coarseLevelOf : fineLevelOf;
  const tokens = examples.reduce((sum, { candidates }) => sum + candidates.document.length, 0);
  const labels = examples.reduce((sum, { labelHashes }) => sum + labelHashes.length, 0);
  const labelSlots = tableSize(SLOTS_PER_LABEL * labels, MOST_LABEL_SLOTS);
  const stems = new DocumentCounts(tableSize(tokens, MOST_STEM_SLOTS));
  const labelled = new DocumentCounts(labelSlots);
  const held = new DocumentCounts(labelSlots);
  examples.forEach(({ candidates, labelHashes }, at) => {
    const traits = new Traits(candidates.document, true);
    for (let token = 0; token < candidates.document.length; token++) stems.add(traits.stem(token), at);
    for (const hash of labelHashes) labelled.add(hash, at);
    for (const hash of hashViable(candidates, traits)) held.add(hash, at);
  });
  const labelLevels = Uint8Array.from(labelled.counts, (count, slot) => labelLevel(count, held.counts[slot]));
  return {
    commonness: packTable(Uint8Array.from(stems.counts, levelOf), 0),
    labels: packTable(labelLevels, 0),
    without({ labelHashes }) {
      const own = new Set(labelHashes.map((hash) => labelled.slotOf(hash)));
      return {
        commonnessOf: (stem) => levelOf(stems.of(stem) - 1) / LEVELS_PER_DOUBLING,
        labelLevelOf: (hash) =>
          labelLevel(labelled.of(hash) - Number(own.has(labelled.slotOf(hash))), held.of(hash) - 1),
      };
    },
  };
}
