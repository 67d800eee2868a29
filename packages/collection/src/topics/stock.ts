import { type Document, sentencesOf, type TitledText } from '@keygist/core';
import { pooled } from '@keygist/core/internal';
import { Collection } from '../collection.js';

/** In characters. Short texts that say the same thing are what a topic is made of, and no boilerplate. */
const LONG_TEXT = 600;
/** A text that is more stock than this is a copy of others, and has nothing else to say. */
const COPY = 0.9;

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
    const stock = sentencesOf(document).map((sentence) => Number(shares[sentence] > 0.5));
    const isCopy = stock.reduce((sum, mark) => sum + mark, 0) > COPY * stock.length;
    return (token) => !isCopy && stock[token] === 1;
  };
}
