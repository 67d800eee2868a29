import { type Document, scorePhrases } from '@keygist/core';
import { findPhrases, pickScored, withContent } from '@keygist/core/internal';
import type { Ranked } from '../pipeline.js';

type Rank = (document: Document) => Ranked;

/** Ranks again with the words that the caller took off the stop list, for the sake of the new candidates only. */
function admitFreedWords(base: Ranked, document: Document, rank: Rank): Ranked {
  const {
    index,
    document: { content },
  } = base.candidates;
  if (document.content.every((word, token) => word <= content[token])) return base;
  const widened = content.map((word, token) => word | document.content[token]);
  const wide = rank(withContent(document, widened));
  const { scores } = scorePhrases(
    wide.phrases,
    (phrase, start, end) => base.scores[index.find(start, end)] ?? wide.scores[phrase],
  );
  return { ...wide, scores };
}

/**
 * The viable candidates that the document's stop list allows. They are ranked under the language's own list, on which
 * the model was trained, so a caller's list changes which phrases come back and never their chances.
 */
export function underStopList(document: Document, rank: Rank): Ranked {
  const base = rank(document.original ?? document);
  const ranked = document.original ? admitFreedWords(base, document, rank) : base;
  const { candidates, fullNames, cutoff } = ranked;
  const allowed = findPhrases(ranked.phrases, (phrase, start, end) => {
    for (let token = start; document.original && token < end; token++)
      if (document.content[token] < candidates.document.content[token]) return false;
    return ranked.scores[phrase] > 0;
  });
  const { phrases, scores } = pickScored(ranked, allowed);
  return { phrases, scores, candidates, fullNames, cutoff };
}
