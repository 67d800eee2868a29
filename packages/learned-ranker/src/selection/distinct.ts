import { firstStart, frequencyOf, int32Array, occurrencesOf, type Phrases } from '@keygist/core';
import type { Selection } from '@keygist/core/internal';
import { openLeft, openRight } from '../candidates/edges.js';
import type { Ranked } from '../pipeline.js';
import { Cover } from './cover.js';
import { areRelated, type Meaning, meaningsIn } from './sameness.js';

const FEWEST = 3;
const HANDFUL = 5;
const MOST = 36;
/** A lone word that never stands whole is a fragment unless this share of its occurrences stand outside listed phrases. */
const LEAST_FREE_SHARE = 0.5;
/** What a phrase keeps of its score for each listed relative: where one of them is a lone word, and otherwise. */
const BESIDE_WORD = 0.85;
const SECOND_OF_FAMILY = 0.7;
const THIRD_OF_FAMILY = 0.1;
/** Only the head of a list is read as a whole, and comparing with more would take quadratic time. */
const MOST_COMPARED = 50;

/**
 * Builds a list that does not repeat itself. Out go a respelling; an acronym, long form or surname whose twin is
 * listed; a fragment that never stands alone; and a phrase that would turn a listed one into such a fragment. A phrase
 * sinks for each listed member of its family.
 */
export class DistinctList implements Selection {
  private readonly phrases: Phrases;
  private readonly ranked: Ranked;
  private readonly cover: Cover;
  private readonly meaningOf: (start: number, end: number) => Meaning;
  private readonly keys = new Set<number>();
  private readonly meanings: Meaning[] = [];
  /** For each listed phrase, by its number among all candidates: its occurrences outside longer listed phrases. */
  private readonly freeCounts: Int32Array;
  /** The phrase that was last asked about, as listing it needs it. */
  private last: Offer | undefined;

  constructor(phrases: Phrases, ranked: Ranked) {
    const { candidates } = ranked;
    this.phrases = phrases;
    this.ranked = ranked;
    this.cover = new Cover(phrases, candidates.document.length);
    this.meaningOf = meaningsIn(candidates.document);
    this.freeCounts = int32Array(candidates.phrases.count);
  }

  novelty(phrase: number): number | undefined {
    const { freeCounts } = this;
    const { candidate, meaning, free, taken } = this.offerOf(phrase);
    if (this.isFragment(phrase, free) || this.keys.has(meaning.key)) return undefined;
    const twin = this.ranked.candidates.acronyms.get(candidate) ?? this.ranked.fullNames.get(candidate);
    if (twin !== undefined && freeCounts[twin] > 0) return undefined;
    for (const [part, count] of taken ?? []) if (freeCounts[part] <= count) return undefined;
    let share = 1;
    let family = 0;
    for (const listed of this.meanings) {
      if (!areRelated(meaning, listed)) continue;
      const lone = meaning.roots.length === 1 || listed.roots.length === 1;
      share *= lone ? BESIDE_WORD : family++ === 0 ? SECOND_OF_FAMILY : THIRD_OF_FAMILY;
    }
    return share;
  }

  add(phrase: number): void {
    const { candidate, meaning, free, taken } = this.offerOf(phrase);
    for (const [part, count] of taken ?? []) this.freeCounts[part] -= count;
    this.freeCounts[candidate] = free;
    this.keys.add(meaning.key);
    if (this.meanings.length < MOST_COMPARED) this.meanings.push(meaning);
    this.cover.add(phrase);
    this.last = undefined;
  }

  /** A list takes a phrase that reaches the model's cut-off, or comes near it while the list is under a handful. */
  isEnough(count: number, score: number): boolean {
    const { cutoff } = this.ranked;
    return count >= FEWEST && (count >= MOST || score < (count < HANDFUL ? cutoff / 2 : cutoff));
  }

  private offerOf(phrase: number): Offer {
    if (this.last?.phrase === phrase) return this.last;
    const { index } = this.ranked.candidates;
    const start = firstStart(this.phrases, phrase);
    const end = start + this.phrases.lengths[phrase];
    let taken: Map<number, number> | undefined;
    for (let from = start; from < end && end - start > 1; from++) {
      for (let to = from + 1; to <= end; to++) {
        const part = index.find(from, to);
        if (part < 0 || this.freeCounts[part] === 0) continue;
        taken ??= new Map();
        taken.set(part, (taken.get(part) ?? 0) + this.cover.countLoose(phrase, from - start, to - start));
      }
    }
    const meaning = this.meaningOf(start, end);
    return (this.last = {
      phrase,
      candidate: index.find(start, end),
      meaning,
      free: this.cover.countFree(phrase),
      taken,
    });
  }

  private isFragment(phrase: number, free: number): boolean {
    const { phrases } = this;
    const { candidates } = this.ranked;
    if (free === 0) return true;
    if (phrases.lengths[phrase] > 1 || free >= LEAST_FREE_SHARE * frequencyOf(phrases, phrase)) return false;
    return occurrencesOf(phrases, phrase).every(
      (token) => openLeft(candidates, token) || openRight(candidates, token + 1),
    );
  }
}

interface Offer {
  readonly phrase: number;
  /** Its number among all candidates. */
  readonly candidate: number;
  readonly meaning: Meaning;
  readonly free: number;
  /** How many free occurrences it would take from each of its listed parts. */
  readonly taken: ReadonlyMap<number, number> | undefined;
}
