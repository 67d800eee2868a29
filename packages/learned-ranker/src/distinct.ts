import { firstStart, frequencyOf, int32Array, type Phrases, Ranking, type ScoredPhrases } from '@keygist/core';
import type { Facts } from './features/facts.js';

/** A lone word is a fragment unless this share of its occurrences stand outside listed phrases. */
const LEAST_FREE_SHARE = 0.5;

/** Builds a list that does not repeat itself, from phrases offered best first. */
class DistinctList {
  readonly kept: number[] = [];
  private readonly phrases: Phrases;
  private readonly facts: Facts;
  /** For each token: how far a listed occurrence that covers it reaches each way. The start counts from 1. */
  private readonly coverStart: Int32Array;
  private readonly coverEnd: Int32Array;
  /** For each listed phrase, by its number among all candidates: its occurrences outside longer listed phrases. */
  private readonly freeCounts: Int32Array;
  private readonly bags = new Set<number>();

  constructor(phrases: Phrases, facts: Facts) {
    this.phrases = phrases;
    this.facts = facts;
    this.coverStart = int32Array(facts.document.length);
    this.coverEnd = int32Array(facts.document.length);
    this.freeCounts = int32Array(facts.phrases.count);
  }

  offer(phrase: number): void {
    const { phrases, facts, freeCounts } = this;
    const start = firstStart(phrases, phrase);
    const end = start + phrases.lengths[phrase];
    const free = this.countFree(phrase);
    if (free === 0 || (end - start === 1 && free < LEAST_FREE_SHARE * frequencyOf(phrases, phrase))) return;
    const candidate = facts.evidence.index.find(start, end);
    const twin = facts.acronyms.get(candidate) ?? facts.fullNames.get(candidate);
    const bag = this.bagOf(start, end);
    if (this.bags.has(bag) || (twin !== undefined && freeCounts[twin] > 0)) return;
    if (!this.absorbParts(start, end, frequencyOf(phrases, phrase))) return;
    this.kept.push(phrase);
    this.bags.add(bag);
    freeCounts[candidate] = free;
    this.cover(phrase);
  }

  /** The same for phrases that differ only in hyphens, stop words or the order of their words. */
  private bagOf(start: number, end: number): number {
    let bag = 0;
    for (let token = start; token < end; token++) bag = (bag + this.facts.evidence.traits[token].bag) & 0x3fffffff;
    return bag;
  }

  /** The phrase's occurrences that neither lie inside a listed one nor cut across one. */
  private countFree(phrase: number): number {
    const { starts, offsets, lengths } = this.phrases;
    let free = 0;
    for (let at = offsets[phrase]; at < offsets[phrase + 1]; at++) {
      const start = starts[at];
      const last = start + lengths[phrase] - 1;
      const reachesIn = this.coverStart[start] > 0 && this.coverStart[start] <= start;
      if (!reachesIn && this.coverEnd[last] <= last + 1) free++;
    }
    return free;
  }

  /** Takes the phrase's occurrences from its listed parts, unless one of those would then never stand alone. */
  private absorbParts(start: number, end: number, frequency: number): boolean {
    const { freeCounts } = this;
    const parts: number[] = [];
    for (let from = start; from < end; from++) {
      for (let to = from + 1; this.coverEnd[from] > 0 && to <= end; to++) {
        const part = this.facts.evidence.index.find(from, to);
        if (part < 0 || freeCounts[part] === 0) continue;
        if (freeCounts[part] <= frequency) return false;
        parts.push(part);
      }
    }
    for (const part of parts) freeCounts[part] = Math.max(1, freeCounts[part] - frequency);
    return true;
  }

  private cover(phrase: number): void {
    const { starts, offsets, lengths } = this.phrases;
    for (let at = offsets[phrase]; at < offsets[phrase + 1]; at++) {
      const start = starts[at];
      const end = start + lengths[phrase];
      for (let token = start; token < end; token++) {
        this.coverStart[token] = Math.min(this.coverStart[token] || end, start + 1);
        this.coverEnd[token] = Math.max(this.coverEnd[token], end);
      }
    }
  }
}

/**
 * The phrases that add something to the better ones, best first. Out go a respelling, an acronym, long form or surname whose
 * twin is listed, a fragment that never stands alone, and a phrase that would turn a listed one into such a fragment.
 */
export function keepDistinct({ phrases, scores }: ScoredPhrases, facts: Facts, most: number): number[] {
  const list = new DistinctList(phrases, facts);
  const ranking = new Ranking(scores, (phrase) => firstStart(phrases, phrase));
  for (let phrase = ranking.next(); phrase >= 0 && list.kept.length < most; phrase = ranking.next()) list.offer(phrase);
  return list.kept;
}
