import { type Document, sentencesOf, type TitledText } from '@keygist/core';
import { pooled } from '@keygist/core/internal';
import { Collection } from '../collection.js';

/** In characters. Short texts that say the same thing are what a topic is made of, and no boilerplate. */
const LONG_TEXT = 600;

/** Counts the long texts' sentences, and gives a test of whether a document's token is in a stock one. */
export function stockOf<Item extends TitledText>(
  items: readonly Item[],
  reader: { read(item: Item): Document },
): (document: Document) => (token: number) => boolean {
  const collection = new Collection();
  const distinct = new Map(items.filter(({ text }) => text.length > LONG_TEXT).map((item) => [item.text, item]));
  for (const item of distinct.values()) pooled(() => collection.add(reader.read(item)));
  return (document) => {
    if (document.text.length <= LONG_TEXT) return () => false;
    const shares = collection.stockShares(document);
    const sentences = sentencesOf(document);
    return (token) => shares[sentences[token]] > 0.5;
  };
}
