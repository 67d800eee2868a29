import type { Language } from '@keygist/core';
import { toLower } from '@keygist/core/internal';
import { compareText } from '../groups.js';

const BETWEEN_WORDS = /[\s_‐-]+/u;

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

export interface Tag {
  /** The one that most documents have. */
  spelling: string;
  documents: number;
}

/**
 * How many documents have each spelling as a tag. Only spellings are stored: which of them are one tag is worked out
 * when it is asked, so that saved counts follow a later release's rules for plurals.
 */
export class TagCounts {
  readonly spellings = new Map<string, number>();
  private index: { tags: Map<string, Tag>; keyOf: (spelling: string) => string } | undefined;

  add(spelling: string, documents: number): void {
    this.spellings.set(spelling, (this.spellings.get(spelling) ?? 0) + documents);
    this.enter(spelling, documents);
  }

  /** The tag that a spelling belongs to. `keyOf` must be the same rule on every call. */
  find(spelling: string, keyOf: (spelling: string) => string): Tag | undefined {
    if (!this.index) {
      this.index = { tags: new Map(), keyOf };
      for (const [known, documents] of this.spellings) this.enter(known, documents);
    }
    return this.index.tags.get(keyOf(spelling));
  }

  private enter(spelling: string, documents: number): void {
    if (!this.index) return;
    const key = this.index.keyOf(spelling);
    const tag = this.index.tags.get(key);
    if (!tag) return void this.index.tags.set(key, { spelling, documents });
    tag.documents += documents;
    if (this.isBetter(spelling, tag.spelling)) tag.spelling = spelling;
  }

  /** In a tie, capitals are likelier to be a heading's, and lower case sorts after them. */
  private isBetter(one: string, other: string): boolean {
    const lead = (this.spellings.get(one) ?? 0) - (this.spellings.get(other) ?? 0);
    return (lead || compareText(one[0], other[0]) || other.length - one.length || compareText(one, other)) > 0;
  }
}
