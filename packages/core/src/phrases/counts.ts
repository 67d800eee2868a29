import { int32Array, uint8Array } from '../arrays.js';
import { continues, type Document } from '../document/document.js';
import { PhraseIndex } from './phrase-index.js';
import { firstStart, frequencyOf, type Phrases } from './phrases.js';

/** How often each term is a content word. */
function countTerms({ terms, termCount, content }: Document): Int32Array {
  const counts = int32Array(termCount);
  for (let token = 0; token < terms.length; token++) counts[terms[token]] += content[token];
  return counts;
}

/** Phrases of several words to look for, with what rules out most places before the index is asked. */
class Search {
  private readonly document: Document;
  private readonly index: PhraseIndex;
  /** For each term, the length of the longest phrase that it opens, and whether it stands later in any. */
  private readonly longest: Int32Array;
  private readonly follows: Uint8Array;

  constructor(document: Document) {
    this.document = document;
    this.index = new PhraseIndex(document);
    this.longest = int32Array(document.termCount);
    this.follows = uint8Array(document.termCount);
  }

  add(start: number, end: number): number {
    const { terms } = this.document;
    this.longest[terms[start]] = Math.max(this.longest[terms[start]], end - start);
    for (let token = start + 1; token < end; token++) this.follows[terms[token]] = 1;
    return this.index.add(start, end);
  }

  /** How often each phrase stands in the document, under the number that `add` gave. */
  count(): Int32Array {
    const { document, index, longest, follows } = this;
    const { terms } = document;
    const counts = int32Array(index.count);
    for (let start = 0; start < terms.length; start++) {
      const limit = start + longest[terms[start]];
      for (let last = start + 1; last < limit && continues(document, last) && follows[terms[last]]; last++) {
        const found = index.find(start, last + 1);
        if (found >= 0) counts[found]++;
      }
    }
    return counts;
  }
}

/** How often each phrase stands in the document, as a candidate or not: "old harbour" in "old harbour wall" counts. */
export function countAnywhere(document: Document, phrases: Phrases): Int32Array {
  const { terms, content } = document;
  const termCounts = countTerms(document);
  const counts = int32Array(phrases.count);
  const search = new Search(document);
  const sought = int32Array(phrases.count).fill(-1);
  for (let phrase = 0; phrase < phrases.count; phrase++) {
    const start = firstStart(phrases, phrase);
    const end = start + phrases.lengths[phrase];
    // No phrase stands more often than its rarest word, which settles most of them.
    let most = document.length;
    for (let token = start; token < end; token++) if (content[token]) most = Math.min(most, termCounts[terms[token]]);
    counts[phrase] = frequencyOf(phrases, phrase);
    if (most <= counts[phrase]) continue;
    if (end - start === 1 && content[start]) counts[phrase] = most;
    else sought[phrase] = search.add(start, end);
  }
  const found = search.count();
  for (let phrase = 0; phrase < phrases.count; phrase++) {
    if (sought[phrase] >= 0) counts[phrase] = Math.max(counts[phrase], found[sought[phrase]]);
  }
  return counts;
}
