import { type Document, int32Array, PhraseIndex, type Phrases, Tag, type Tagger, tagsOf } from '@keygist/core';
import {
  continues,
  endsRun,
  Flag,
  isNoun,
  isNounOrAdjective,
  isWord,
  Kind,
  kindOf,
  uint8Array,
} from '@keygist/core/internal';
import { findViable, isCapitalized, isUsualLink, leastForLink } from './viable.js';

const MOST_WORDS = 5;
const MOST_UNTAGGED_WORDS = 4;
const MOST_LINK_WORDS = 2;
const LONGEST_LINK_WORD = 3;

export interface Candidates {
  readonly document: Document;
  readonly tagger: Tagger | undefined;
  readonly tags: Uint8Array;
  /** Over 0 for each word that may be part of a phrase. */
  readonly members: Uint8Array;
  readonly index: PhraseIndex;
  readonly phrases: Phrases;
  readonly termCounts: Int32Array;
  /** The phrases worth scoring. */
  readonly viable: readonly number[];
}

const MODIFIER = 1;
const HEAD = 2;

/**
 * Nouns are heads, and so, since taggers err, is any word that the document uses as a noun elsewhere. So is an -ing form
 * that no auxiliary makes a verb. Adjectives and participles only modify.
 */
function markRoles(document: Document, tags: Uint8Array): Uint8Array {
  const { content, terms, length } = document;
  const nouns = uint8Array(document.termCount);
  const roles = uint8Array(length);
  for (let token = 0; token < length; token++) if (isNoun(tags[token])) nouns[terms[token]] = 1;
  for (let token = 0; token < length; token++) {
    if (!content[token]) continue;
    const tag = tags[token];
    if (nouns[terms[token]] || (tag === Tag.Gerund && tags[token - 1] !== Tag.Auxiliary)) roles[token] = HEAD;
    else if (tag === Tag.Adjective || tag === Tag.Participle || tag === Tag.Gerund) {
      // Straight after a noun and before no other, it is more likely a mistagged noun: "phase diagram", "control signal".
      roles[token] =
        tag === Tag.Adjective && isNoun(tags[token - 1]) && !isNounOrAdjective(tags[token + 1]) ? HEAD : MODIFIER;
    }
  }
  return roles.includes(HEAD) ? roles : content.map((word) => word * HEAD);
}

class Finder {
  readonly index: PhraseIndex;
  private readonly document: Document;
  private readonly members: Uint8Array;
  private readonly tagged: boolean;
  private readonly mostWords: number;
  private readonly tags: Uint8Array;
  private readonly commonNouns: Uint8Array;
  readonly termCounts: Int32Array;

  constructor(document: Document, tags: Uint8Array, members: Uint8Array, tagged: boolean) {
    this.tags = tags;
    this.commonNouns = uint8Array(document.termCount);
    this.termCounts = int32Array(document.termCount);
    for (let token = 0; token < document.length; token++) {
      this.termCounts[document.terms[token]]++;
      if (!isCapitalized(document, token)) this.commonNouns[document.terms[token]] = 1;
    }
    this.index = new PhraseIndex(document);
    this.document = document;
    this.members = members;
    this.tagged = tagged;
    this.mostWords = tagged ? MOST_WORDS : MOST_UNTAGGED_WORDS;
  }

  find(): void {
    for (let start = 0, before = 0, beforeEnd = 0; start < this.document.length; start++) {
      if (!this.members[start]) continue;
      const end = this.runEnd(start);
      this.addParts(start, end);
      if (beforeEnd > 0 && this.canEnd(beforeEnd - 1) && this.links(beforeEnd, start))
        this.addLinked(before, beforeEnd, start, end);
      before = start;
      beforeEnd = end;
      start = end - 1;
    }
  }

  /** A run takes in a short number, as in "type 2 diabetes", and stops at a common noun's possessive. */
  private runEnd(start: number): number {
    const { document, members } = this;
    let end = start + 1;
    for (; continues(document, end) && !endsRun(document, end - 1); end++) {
      const number = members[end - 1] && kindOf(document, end) === Kind.Number && document.words[end].text.length <= 4;
      if (!members[end] && !number) break;
    }
    return end;
  }

  /** Only a name ends in a number: Apollo 11. */
  private canEnd(last: number): boolean {
    return this.members[last] ? this.members[last] === HEAD : isCapitalized(this.document, last - 1);
  }

  /** Whether a name has only borrowed this common word: the "States" of "United States" says nothing about states. */
  private isBorrowed(token: number, runStart: number, runEnd: number): boolean {
    const { document, tags } = this;
    if (tags[token] !== Tag.ProperNoun || !isCapitalized(document, token) || !this.commonNouns[document.terms[token]])
      return false;
    return (
      (token > runStart && tags[token - 1] === Tag.ProperNoun) ||
      (token + 1 < runEnd && tags[token + 1] === Tag.ProperNoun)
    );
  }

  private addParts(runStart: number, runEnd: number): void {
    for (let start = runStart; start < runEnd; start++) {
      if (!this.members[start]) continue;
      const shortest = this.isBorrowed(start, runStart, runEnd) ? 2 : 1;
      for (let end = start + shortest; end <= runEnd && end <= start + this.mostWords; end++) {
        if (this.canEnd(end - 1)) this.index.add(start, end);
      }
    }
  }

  /** Whether the stop words from `start` up to `end` may join two runs, as in "rate of return". After a possessive there are none. */
  private links(start: number, end: number): boolean {
    const { document } = this;
    if (end - start > MOST_LINK_WORDS || !continues(document, end) || document.flags[start] & Flag.Attached)
      return false;
    for (let token = start; token < end; token++) {
      if (document.content[token] || !isWord(document, token) || !continues(document, token)) return false;
      if (document.words[token].text.length > LONGEST_LINK_WORD) return false;
    }
    const least = leastForLink(document, start, end);
    const mayBeTerm =
      this.termCounts[document.terms[start - 1]] >= least && this.termCounts[document.terms[end]] >= least;
    return mayBeTerm || isUsualLink(document, this.tagged, start, end);
  }

  /** Each side is its whole run, or only its word next to the link. */
  private addLinked(leftStart: number, leftEnd: number, rightStart: number, rightEnd: number): void {
    const add = (start: number, end: number): void => {
      if (end - start <= this.mostWords + 1 && this.members[start] && this.canEnd(end - 1)) this.index.add(start, end);
    };
    add(leftStart, rightEnd);
    if (leftEnd - leftStart > 1) add(leftEnd - 1, rightEnd);
    if (rightEnd - rightStart === 1) return;
    add(leftStart, rightStart + 1);
    if (leftEnd - leftStart > 1) add(leftEnd - 1, rightStart + 1);
  }
}

/** Every part of every run of nouns and their modifiers, and runs joined by "of". Without a tagger, of content words. */
export function findCandidates(document: Document, tagger: Tagger | undefined): Candidates {
  const tags = tagsOf(document, tagger);
  const members = markRoles(document, tags);
  const finder = new Finder(document, tags, members, tagger !== undefined);
  finder.find();
  const { index, termCounts } = finder;
  const phrases = index.toPhrases();
  const viable = findViable({ document, tagger, tags, phrases, termCounts });
  return { document, tagger, tags, members, index, phrases, termCounts, viable };
}
