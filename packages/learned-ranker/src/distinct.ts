import { firstStart, frequencyOf, int32Array, occurrencesOf, type Phrases, type ScoredPhrases } from '@keygist/core';
import { Ranking, uint8Array } from '@keygist/core/internal';
import { openLeft, openRight } from './evidence.js';
import type { Facts } from './features/facts.js';
import { Sameness } from './sameness.js';

/** A lone word that never stands whole is a fragment unless this share of its occurrences stand outside listed phrases. */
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
  /** 1 for each term that a listed phrase starts with. */
  private readonly opensListed: Uint8Array;
  private readonly sameness: Sameness;

  constructor(phrases: Phrases, facts: Facts) {
    this.phrases = phrases;
    this.facts = facts;
    this.sameness = new Sameness(facts.document);
    this.coverStart = int32Array(facts.document.length);
    this.coverEnd = int32Array(facts.document.length);
    this.opensListed = uint8Array(facts.document.termCount);
    this.freeCounts = int32Array(facts.phrases.count);
  }

  offer(phrase: number): void {
    const { phrases, facts, freeCounts } = this;
    const start = firstStart(phrases, phrase);
    const end = start + phrases.lengths[phrase];
    const free = this.countFree(phrase);
    const mostlyInside = end - start === 1 && free < LEAST_FREE_SHARE * frequencyOf(phrases, phrase);
    if (free === 0 || (mostlyInside && !this.standsWhole(phrase))) return;
    const candidate = facts.evidence.index.find(start, end);
    const twin = facts.acronyms.get(candidate) ?? facts.fullNames.get(candidate);
    if (this.sameness.repeats(start, end) || (twin !== undefined && freeCounts[twin] > 0)) return;
    if (!this.absorbParts(phrase, start, end)) return;
    this.kept.push(phrase);
    this.sameness.list();
    freeCounts[candidate] = free;
    this.opensListed[facts.document.terms[start]] = 1;
    this.cover(phrase);
  }

  /** Whether a listed occurrence holds the token `left` and starts before `start`, or holds `right` and ends after `end`. */
  private reachesOut(left: number, start: number, right: number, end: number): boolean {
    return (this.coverStart[left] > 0 && this.coverStart[left] <= start) || this.coverEnd[right] > end;
  }

  /** The phrase's occurrences that neither lie inside a listed one nor cut across one. */
  private countFree(phrase: number): number {
    const { starts, offsets, lengths } = this.phrases;
    let free = 0;
    for (let at = offsets[phrase]; at < offsets[phrase + 1]; at++) {
      const end = starts[at] + lengths[phrase];
      if (!this.reachesOut(starts[at], starts[at], end - 1, end)) free++;
    }
    return free;
  }

  /** Whether a lone word is ever a whole run by itself, outside the listed phrases. */
  private standsWhole(phrase: number): boolean {
    const { evidence } = this.facts;
    return occurrencesOf(this.phrases, phrase).some(
      (token) => this.coverEnd[token] === 0 && !openLeft(evidence, token) && !openRight(evidence, token + 1),
    );
  }

  /** The phrase's occurrences whose part, from `from` up to `to`, lies inside no longer listed one. */
  private countLoose(phrase: number, from: number, to: number): number {
    const { starts, offsets } = this.phrases;
    let loose = 0;
    for (let at = offsets[phrase]; at < offsets[phrase + 1]; at++) {
      const start = starts[at] + from;
      const end = starts[at] + to;
      if (!this.reachesOut(end - 1, start, start, end)) loose++;
    }
    return loose;
  }

  /** Takes the phrase's occurrences from its listed parts, unless one of those would then never stand alone. */
  private absorbParts(phrase: number, start: number, end: number): boolean {
    const { freeCounts } = this;
    const { terms } = this.facts.document;
    const taken: [part: number, count: number][] = [];
    for (let from = start; from < end; from++) {
      for (let to = from + 1; this.opensListed[terms[from]] && to <= end; to++) {
        const part = this.facts.evidence.index.find(from, to);
        if (part >= 0 && freeCounts[part] > 0) taken.push([part, this.countLoose(phrase, from - start, to - start)]);
      }
    }
    for (const [part, count] of taken) freeCounts[part] -= count;
    if (taken.every(([part]) => freeCounts[part] > 0)) return true;
    for (const [part, count] of taken) freeCounts[part] += count;
    return false;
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
export function keepDistinct(
  { phrases, scores }: ScoredPhrases,
  facts: Facts,
  wanted: (count: number, score: number) => boolean,
): number[] {
  const list = new DistinctList(phrases, facts);
  const ranking = new Ranking(scores, (phrase) => firstStart(phrases, phrase));
  for (let phrase = ranking.next(); phrase >= 0 && wanted(list.kept.length, scores[phrase]); phrase = ranking.next())
    list.offer(phrase);
  return list.kept;
}
