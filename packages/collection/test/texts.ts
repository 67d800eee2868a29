import { analyze } from '@keygist/core';
import { rake } from '@keygist/rake';
import { Collection } from '../src/index.js';

export const STOCK = 'The Harbour Trust is a charity that looks after the old quays for 120 years.';

export const POSTS = [
  'The Harbour Trust has repaired the tide gates. The tide gates will open at dawn.',
  'The Harbour Trust has painted a tide gate. Volunteers are welcome at the boat shed.',
  'The Harbour Trust has counted the grey seals. Grey seals are back on the sand bar.',
  'The Harbour Trust has dredged the channel near the tide gates.',
  'The Harbour Trust has opened a fish market. The fish market is in the Boat-Shed.',
  'The Harbour Trust has bought a pilot launch for the winter.',
].map((text, at) => `${text} ${STOCK.replace('120', `${120 + at}`)}`);

export function countOf(texts: readonly string[], options = {}) {
  const collection = new Collection();
  for (const text of texts) {
    const document = analyze(text, options);
    collection.add(document, rake(document, { top: 15 }));
  }
  return collection;
}

export const textsOf = (items: readonly { text: string }[]) => items.map(({ text }) => text);
