import { firstStart, type Phrases, type Selection } from '@keygist/core';
import type { Ranked } from '../pipeline.js';
import { Cover } from './cover.js';
import { areRelated, type Meaning, meaningsIn } from './sameness.js';

const FEWEST = 3;
const HANDFUL = 5;
const MOST = 36;
/** What a phrase keeps of its score for each listed relative, where one of the two is a lone word. */
const BESIDE_WORD = 0.9;
/** For each past the first, where both are longer. */
const THIRD_OF_FAMILY = 0.1;
/** For the same words with other endings or in another order. */
const REWORDED = 0.5;
/** Only the head of a list is read as a whole, and comparing with more would take quadratic time. */
const MOST_COMPARED = 50;

interface Offer {
  readonly phrase: number;
  /** Its number among all candidates. */
  readonly candidate: number;
  readonly meaning: Meaning;
}

function isLone({ roots }: Meaning): boolean {
  return roots.length === 1;
}

/**
 * Builds a list that does not repeat itself. Out go a respelling; an acronym, long form or surname whose twin is
 * listed; and a fragment that never stands outside the listed phrases. A phrase sinks for each listed relative.
 */
export class DistinctList implements Selection {
  private readonly phrases: Phrases;
  private readonly ranked: Ranked;
  private readonly cover: Cover;
  private readonly meaningOf: (start: number, end: number) => Meaning;
  private readonly keys = new Set<number>();
  private readonly meanings: Meaning[] = [];
  /** The listed phrases whose family has its two. */
  private readonly paired = new Set<Meaning>();
  /** By their numbers among all candidates: the listed phrases, and the full names of listed surnames. */
  private readonly said = new Set<number>();
  /** The phrase that was last asked about, which is usually the next to be listed. */
  private last: Offer | undefined;

  constructor(phrases: Phrases, ranked: Ranked) {
    const { document } = ranked.candidates;
    this.phrases = phrases;
    this.ranked = ranked;
    this.cover = new Cover(phrases, document.length);
    this.meaningOf = meaningsIn(document);
  }

  novelty(phrase: number): number | undefined {
    if (this.cover.hides(phrase)) return undefined;
    const { candidate, meaning } = this.describe(phrase);
    if (this.keys.has(meaning.key) || this.said.has(candidate) || this.said.has(this.twinOf(candidate)))
      return undefined;
    let share = 1;
    let family = 0;
    for (const listed of this.meanings) {
      if (!areRelated(meaning, listed)) continue;
      if (isLone(meaning) || isLone(listed)) share *= BESIDE_WORD;
      else if (family++ > 0 || this.paired.has(listed)) share *= THIRD_OF_FAMILY;
      else if (meaning.roots.length === listed.roots.length) share *= REWORDED;
    }
    return share;
  }

  add(phrase: number): void {
    const { candidate, meaning } = this.describe(phrase);
    this.said.add(candidate).add(this.ranked.fullNames.get(candidate) ?? candidate);
    this.keys.add(meaning.key);
    for (const listed of this.meanings) {
      if (!isLone(meaning) && !isLone(listed) && areRelated(meaning, listed)) this.paired.add(listed).add(meaning);
    }
    if (this.meanings.length < MOST_COMPARED) this.meanings.push(meaning);
    this.cover.add(phrase);
  }

  /** A list takes a phrase that reaches the model's cut-off, or comes near it while the list is under a handful. */
  isEnough(count: number, score: number): boolean {
    const { cutoff } = this.ranked;
    return count >= FEWEST && (count >= MOST || score < (count < HANDFUL ? cutoff / 2 : cutoff));
  }

  private twinOf(candidate: number): number {
    return this.ranked.candidates.acronyms.get(candidate) ?? this.ranked.fullNames.get(candidate) ?? -1;
  }

  private describe(phrase: number): Offer {
    if (this.last?.phrase === phrase) return this.last;
    const start = firstStart(this.phrases, phrase);
    const end = start + this.phrases.lengths[phrase];
    return (this.last = {
      phrase,
      candidate: this.ranked.candidates.index.find(start, end),
      meaning: this.meaningOf(start, end),
    });
  }
}
