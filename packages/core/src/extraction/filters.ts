import { toDocument } from '../document/analyze.js';
import type { Document } from '../document/document.js';
import type { ExtractorOptions } from './options.js';
import { findPhrases, pickScored, type ScoredPhrases } from '../phrases/phrases.js';
import { perList } from '../document/word-lists.js';

function keyOf({ words }: Document, start: number, end: number): string {
  let key = '';
  for (let token = start; token < end; token++) key += `${words[token].key} `;
  return key;
}

const excludedKeys = perList((phrases, language) => {
  const documents = phrases.map((phrase) => toDocument(phrase, { language }));
  return new Set(documents.map((document) => keyOf(document, 0, document.length)));
});

/** Drops the phrases that `exclude`, `minWords` and `maxWords` rule out. */
export function filterPhrases(document: Document, scored: ScoredPhrases, options: ExtractorOptions): ScoredPhrases {
  const { exclude, minWords = 1, maxWords = Infinity } = options;
  if (!exclude && minWords === 1 && maxWords === Infinity) return scored;
  const excluded = exclude && excludedKeys(exclude, document.language);
  const kept = findPhrases(
    scored.phrases,
    (_, start, end) =>
      end - start >= minWords && end - start <= maxWords && !excluded?.has(keyOf(document, start, end)),
  );
  return pickScored(scored, kept);
}
