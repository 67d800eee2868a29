import type { Language } from '@keygist/core';
import { toLower } from '@keygist/core/internal';
import { compareText } from '../groups.js';

/** A hashtag's sign is no part of its first word. */
const BETWEEN_WORDS = /^#|[\s_‐-]+/u;

/** What the spellings of one tag share, whatever their case, plurals, hyphens and spaces. */
export function keyOf(spelling: string, language: Language): string {
  let key = '';
  for (const word of toLower(spelling, language).split(BETWEEN_WORDS)) key += word && language.fold(word);
  return key;
}

/** What they share in any language. */
export function plainKeyOf(spelling: string): string {
  return spelling.toLowerCase().split(BETWEEN_WORDS).join('');
}

/** A spelling, how many documents have it as a tag, and the points that it got from its ranks in them. */
export type TagCount = readonly [spelling: string, documents: number, points: number];

export interface Tag {
  /** The one that most documents have. */
  spelling: string;
  points: number;
}

/**
 * Only spellings are stored. Which of them are one tag is worked out when it is asked, so that saved counts follow a
 * later release's rules for plurals.
 */
export class TagCounts {
  readonly spellings = new Map<string, TagCount>();
  private index: { tags: Map<string, Tag>; keyOf: (spelling: string) => string } | undefined;

  add(count: TagCount): void {
    const [spelling, documents, points] = count;
    const known = this.spellings.get(spelling);
    this.spellings.set(spelling, known ? [spelling, known[1] + documents, known[2] + points] : count);
    this.enter(count);
  }

  /** The tag that a spelling belongs to. `keyOf` must be the same rule on every call. */
  find(spelling: string, keyOf: (spelling: string) => string): Tag | undefined {
    if (!this.index) {
      this.index = { tags: new Map(), keyOf };
      for (const count of this.spellings.values()) this.enter(count);
    }
    return this.index.tags.get(keyOf(spelling));
  }

  private enter([spelling, , points]: TagCount): void {
    if (!this.index) return;
    const key = this.index.keyOf(spelling);
    const tag = this.index.tags.get(key);
    if (!tag) return void this.index.tags.set(key, { spelling, points });
    tag.points += points;
    if (this.isBetter(spelling, tag.spelling)) tag.spelling = spelling;
  }

  /** In a tie, capitals are likelier to be a heading's, and lower case sorts after them. */
  private isBetter(one: string, other: string): boolean {
    const [ones, others] = [one, other].map((spelling) => this.spellings.get(spelling)?.[1] ?? 0);
    return (ones - others || compareText(one[0], other[0]) || other.length - one.length || compareText(one, other)) > 0;
  }
}
