import { findPhrases, frequencyOf, occurrencesOf, pickScored, type ScoredPhrases } from './phrases.js';

/** Drops each phrase that starts or ends inside a word in half of its places or more, by a tagger's `joins`. */
export function dropCutWords(scored: ScoredPhrases, joins: Uint8Array | undefined): ScoredPhrases {
  if (!joins) return scored;
  const { phrases } = scored;
  const kept = findPhrases(phrases, (phrase, start, end) => {
    let cuts = 0;
    for (const first of occurrencesOf(phrases, phrase)) cuts += joins[first] | joins[first + end - start];
    return 2 * cuts < frequencyOf(phrases, phrase);
  });
  return kept.length < phrases.count ? pickScored(scored, kept) : scored;
}
