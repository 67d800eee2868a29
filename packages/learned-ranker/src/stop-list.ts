import { type Document, firstStart, type Tagger } from '@keygist/core';
import { findPhrases, pickScored, withContent } from '@keygist/core/internal';
import type { RankerModel } from './model.js';
import { rank, type Ranked } from './rank.js';

/** Ranks again with the words that the caller took off the stop list, for the sake of the new candidates only. */
function admitFreedWords(base: Ranked, document: Document, tagger: Tagger | undefined, model: RankerModel): Ranked {
  const { content } = base.facts.document;
  if (document.content.every((word, token) => word <= content[token])) return base;
  const wide = rank(
    withContent(
      document,
      content.map((word, token) => word | document.content[token]),
    ),
    tagger,
    model,
  );
  for (let phrase = 0; phrase < wide.phrases.count; phrase++) {
    const start = firstStart(wide.phrases, phrase);
    const known = base.facts.evidence.index.find(start, start + wide.phrases.lengths[phrase]);
    if (known >= 0) wide.scores[phrase] = base.scores[known];
  }
  return wide;
}

/**
 * The viable candidates that the document's stop list allows. They are scored under the language's own list, on which
 * the model was trained, so a caller's list changes which phrases come back and never their scores.
 */
export function rankAllowed(document: Document, tagger: Tagger | undefined, model: RankerModel): Ranked {
  const base = rank(document.original ?? document, tagger, model);
  const ranked = document.original ? admitFreedWords(base, document, tagger, model) : base;
  const { facts, scores } = ranked;
  const allowed = findPhrases(ranked.phrases, (phrase, start, end) => {
    for (let token = start; token < end; token++)
      if (document.content[token] < facts.document.content[token]) return false;
    return scores[phrase] > 0;
  });
  const { phrases, scores: allowedScores } = pickScored(ranked, allowed);
  return { phrases, scores: allowedScores, facts };
}
