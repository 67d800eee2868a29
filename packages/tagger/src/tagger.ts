import { type Document, Tag, type Tagger } from '@keygist/core';
import { continues, isWord, remember } from '@keygist/core/internal';
import { readLexicon } from './lexicon.js';
import { CONTINUATION, type TaggerModel } from './model.js';
import { Reader } from './reader.js';
import { readWeights } from './weights.js';

export function readerOf(model: TaggerModel): Reader {
  return new Reader(model, readLexicon(model.lexicon), readWeights(model.weights, model.lean));
}

function isJoined(document: Document, label: number, token: number): boolean {
  return label === CONTINUATION && continues(document, token) && isWord(document, token - 1);
}

/** Every piece of a word has the tag of the first. */
function tagPieces(document: Document, labels: Uint8Array): Uint8Array {
  let last: number = Tag.Noun;
  return labels.map((label, token) => {
    if (!isJoined(document, label, token)) last = label === CONTINUATION ? Tag.Noun : label;
    return last;
  });
}

/** A greedy left-to-right averaged perceptron (Collins, 2002) over hashed features. It opens its model on first use. */
export function createTagger(model: TaggerModel): Tagger {
  const { language } = model;
  let reader: Reader | undefined;
  const read = (document: Document): Uint8Array => (reader ??= readerOf(model)).read(document);
  if (!model.joins) return { name: language, language, tag: read };
  const labelsOf = (document: Document): Uint8Array => remember(document, model, read);
  return {
    name: language,
    language,
    tag: (document) => tagPieces(document, labelsOf(document)),
    joins: (document) => labelsOf(document).map((label, token) => Number(isJoined(document, label, token))),
  };
}
