import { analyze, type Document, float64Array, type Input, type Keyword, type Language } from '@keygist/core';
import { PrintCounts } from './counts/print-counts.js';
import { binOf, binsOf, NO_PRINT, PRINTS_PER_SENTENCE, printsOf, WORD_BINS } from './counts/prints.js';
import { type Counts, readCounts, writeCounts } from './counts/stored.js';
import { keyOf, plainKeyOf, TagCounts } from './counts/tag-counts.js';

/** A document's best keyword gets this many points, and each after it one fewer. Saved counts hold their sums. */
const FULL_POINTS = 15;
/** Added to the number of documents, so that a tag which two of a handful share is not yet common. */
const PRIOR_DOCUMENTS = 3;
/** Words are stock once this many documents have them, or in a large collection this share. */
const STOCK_DOCUMENTS = 3;
const STOCK_SHARE = 0.001;

interface Section {
  documents: number;
  readonly tags: TagCounts;
}

/** What is usual in a set of documents: their tags, words and sentences, as counts that add up in any order. */
export class Collection {
  /** Each language is counted apart, since each has its own plurals and its own common tags. */
  private readonly sections = new Map<string, Section>();
  /** The tags of all languages together, made when first needed. */
  private everyTag: TagCounts | undefined;
  private readonly prints = new PrintCounts();
  /** For each bin, the number of documents with a word in it. */
  private readonly words = new Uint32Array(WORD_BINS);
  private size = 0;

  /** Reads what `serialize` wrote. Several, a line each, are merged. */
  static parse(text: string): Collection {
    const collection = new Collection();
    for (const counts of readCounts(text)) collection.addCounts(counts);
    return collection;
  }

  get documents(): number {
    return this.size;
  }

  /** Counts a document's words and sentences, and the keywords that it might be tagged with, best first. */
  add(input: Input, keywords: readonly Pick<Keyword, 'text'>[] = []): this {
    const document = analyze(input);
    const prints = printsOf(document).toSorted();
    for (const bin of binsOf(document)) this.words[bin]++;
    return this.addCounts({
      words: [],
      languages: [
        {
          code: document.language.code,
          documents: 1,
          tags: keywords.map(({ text }, rank) => [text, 1, Math.max(0, FULL_POINTS - rank)]),
        },
      ],
      prints: prints.filter((print, at) => print !== NO_PRINT && (at === 0 || print !== prints[at - 1])),
    });
  }

  /** Adds another collection's counts to these. */
  merge(other: Collection): this {
    return this.addCounts(other.counts());
  }

  /** One line of JSON, which is the same for the same documents in any order. */
  serialize(): string {
    return writeCounts(this.counts());
  }

  /** A tag's usual spelling, and the share, from 0 to 1, of the other documents that have it. A low rank counts for less. */
  tag(text: string, language: Language): { spelling: string; share: number } {
    const section = this.sections.get(language.code);
    const own = section?.tags.find(text, (spelling) => keyOf(spelling, language));
    const spelling = own?.spelling ?? text;
    const anywhere = this.sections.size > (section ? 1 : 0) ? this.tagsOfAll().find(spelling, plainKeyOf) : undefined;
    return {
      spelling: anywhere?.spelling ?? spelling,
      share: Math.max(
        shareOf((own?.points ?? 0) / FULL_POINTS, section?.documents),
        shareOf((anywhere?.points ?? 0) / FULL_POINTS, this.size),
      ),
    };
  }

  /** The share, from 0 to 1, of the other documents that have the token's word anywhere. */
  wordShare(document: Document, token: number): number {
    return shareOf(this.words[binOf(document, token)], this.size);
  }

  /** For each of the document's sentences, from 0 to 1: how much of it many documents have word for word. */
  stockShares(document: Document): Float64Array {
    const least = this.size <= STOCK_DOCUMENTS ? 2 : Math.max(STOCK_DOCUMENTS, Math.ceil(STOCK_SHARE * this.size));
    const prints = printsOf(document);
    const shares = float64Array(document.sentenceCount);
    for (let sentence = 0; sentence < shares.length; sentence++) {
      const first = PRINTS_PER_SENTENCE * sentence;
      let count = 0;
      for (; count < PRINTS_PER_SENTENCE && prints[first + count] !== NO_PRINT; count++) {
        if (this.prints.reaches(prints[first + count], least)) shares[sentence]++;
      }
      shares[sentence] /= count || 1;
    }
    return shares;
  }

  private counts(): Counts {
    const languages = [...this.sections].map(([code, { documents, tags }]) => ({
      code,
      documents,
      tags: [...tags.spellings.values()],
    }));
    const words: [number, number][] = [];
    for (let bin = 0; bin < WORD_BINS; bin++) if (this.words[bin] > 0) words.push([bin, this.words[bin]]);
    return { languages, words, prints: this.prints.all() };
  }

  private addCounts({ languages, words, prints }: Counts): this {
    for (const { code, documents, tags } of languages) {
      const section = this.sections.getOrInsertComputed(code, () => ({ documents: 0, tags: new TagCounts() }));
      section.documents += documents;
      this.size += documents;
      for (const count of tags) {
        section.tags.add(count);
        this.everyTag?.add(count);
      }
    }
    for (const [bin, documents] of words) this.words[bin] += documents;
    this.prints.add(prints);
    return this;
  }

  private tagsOfAll(): TagCounts {
    if (this.everyTag) return this.everyTag;
    const all = new TagCounts();
    for (const { tags } of this.sections.values()) for (const count of tags.spellings.values()) all.add(count);
    return (this.everyTag = all);
  }
}

function shareOf(holders: number, documents = 0): number {
  return Math.max(0, holders - 1) / (documents + PRIOR_DOCUMENTS);
}
