import { analyze, type Document, perWord } from '@keygist/core';
import { continues, perList } from '@keygist/core/internal';
import { keyOf } from './counts/tag-counts.js';

export type TagList = readonly string[] | ReadonlySet<string>;

/** The ranges of tokens at which a document has a tag, by the list's spelling. */
export type Mentions = Map<string, [start: number, end: number][]>;

interface ListedTag {
  readonly spelling: string;
  readonly words: number;
}

const keysOf = perWord(({ text }, { language }) => keyOf(text, language));

/** The tags with each key. Every start of a key is there too, with none. */
const indexOf = perList((spellings, language) => {
  const tags = new Map<string, ListedTag[]>();
  for (const spelling of spellings) {
    const document = analyze(spelling, { language });
    const key = document.words.map(keysOf(document)).join('');
    for (let end = 1; end <= key.length; end++) tags.getOrInsert(key.slice(0, end), []);
    tags
      .get(key)
      ?.push({ spelling: spelling.trim(), words: Math.max(document.length, spelling.split(/[\s_-]+/).length) });
  }
  return tags;
});

/** The tag that these tokens are, of those that share their key. */
function tagAt(document: Document, start: number, end: number, tags: readonly ListedTag[]): string | undefined {
  const written = document.words
    .slice(start, end)
    .map(({ text }) => text)
    .join(' ');
  const exact = tags.find(({ spelling }) => spelling === written);
  const content = document.content.subarray(start, end);
  // The tag "IT" is not the word "it", nor is "notable" the words "not able".
  if (!content.includes(1)) return exact?.spelling;
  return (exact ?? tags.find(({ words }) => !content.includes(0) || words >= end - start))?.spelling;
}

/** Finds the list's tags in any case, number and hyphenation. Where two start together, the longer one stands. */
export function mentionsOf(document: Document, list: TagList): Mentions {
  const tags = indexOf(list, document.language);
  const keyOfWord = keysOf(document);
  const mentions: Mentions = new Map();
  for (let start = 0; start < document.length; start++) {
    let found: [tag: string, end: number] | undefined;
    for (let end = start + 1, key = ''; end === start + 1 || continues(document, end - 1); end++) {
      const alike = tags.get((key += keyOfWord(document.words[end - 1])));
      if (!alike) break;
      const tag = alike.length > 0 && keyOfWord(document.words[end - 1]) && tagAt(document, start, end, alike);
      if (tag) found = [tag, end];
    }
    if (!found) continue;
    const [tag, end] = found;
    mentions.getOrInsert(tag, []).push([start, end]);
    start = end - 1;
  }
  return mentions;
}
