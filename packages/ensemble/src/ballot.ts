import {
  type Candidates,
  type Document,
  type Extractor,
  type ExtractorOptions,
  float64Array,
  int32Array,
  KeygistError,
  PhraseIndex,
  type ScoredPhrases,
  type Tagger,
} from '@keygist/core';
import { findPhrasesOrAll } from '@keygist/core/internal';

/** One member's candidates, with each one's number among all members' and its score over that member's best. */
export interface Votes {
  readonly candidates: Candidates;
  readonly phraseOf: Int32Array;
  readonly normalized: Float64Array;
}

/** Every member's candidates as one list, with how many members found each. */
export interface Ballot extends ScoredPhrases {
  readonly votes: readonly Votes[];
  readonly voters: Int32Array;
}

/** The tagger, and `literal` if the member has that option. */
export function optionsFor(member: Extractor, tagger: Tagger | undefined, literal: boolean): ExtractorOptions {
  return 'literal' in member.options ? ({ tagger, literal } as ExtractorOptions) : { tagger };
}

/** The members' candidates as they are gathered. */
interface Pool {
  readonly index: PhraseIndex;
  /** By first token, the length and the number of the last candidate there: members mostly find the same ones. */
  readonly lengthAt: Int32Array;
  readonly phraseAt: Int32Array;
}

function addToPool({ index, lengthAt, phraseAt }: Pool, start: number, length: number): number {
  if (lengthAt[start] !== length) phraseAt[start] = index.add(start, start + length);
  lengthAt[start] = length;
  return phraseAt[start];
}

function castVotes(document: Document, member: Extractor, tagger: Tagger | undefined, pool: Pool): Votes {
  // A long text's scores are weighed once, after the count.
  const candidates = member.score(document, optionsFor(member, tagger, true));
  if (candidates.document.terms !== document.terms) {
    const message = `The member ${member.name} has a language of its own. Give the language to the ensemble.`;
    throw new KeygistError('INVALID_OPTION', message);
  }
  const { phrases, scores } = candidates;
  const phraseOf = int32Array(phrases.count);
  const normalized = float64Array(phrases.count);
  let best = 0;
  for (let own = 0; own < phrases.count; own++) if (scores[own] > best) best = scores[own];
  for (let own = 0; own < phrases.count; own++) {
    normalized[own] = best > 0 ? scores[own] / best : 1;
    for (let at = phrases.offsets[own]; at < phrases.offsets[own + 1]; at++) {
      phraseOf[own] = addToPool(pool, phrases.starts[at], phrases.lengths[own]);
    }
  }
  return { candidates, phraseOf, normalized };
}

/** Stages A and C: gathers all candidates, sums their normalised scores, and multiplies by the members that agree. */
export function countVotes(document: Document, members: readonly Extractor[], tagger: Tagger | undefined): Ballot {
  const index = new PhraseIndex(document);
  const pool = { index, lengthAt: int32Array(document.length), phraseAt: int32Array(document.length) };
  const votes = members.map((member) => castVotes(document, member, tagger, pool));
  const voters = int32Array(index.count);
  const scores = float64Array(index.count);
  for (const { phraseOf, normalized } of votes) {
    for (let own = 0; own < phraseOf.length; own++) {
      voters[phraseOf[own]]++;
      scores[phraseOf[own]] += normalized[own];
    }
  }
  for (let phrase = 0; phrase < scores.length; phrase++) scores[phrase] *= voters[phrase];
  return { votes, voters, phrases: index.toPhrases(), scores };
}

/** Stage B: all but the lone words that only one of several members found, unless those are all there is. */
export function survivors({ phrases, voters, votes }: Ballot): number[] {
  return findPhrasesOrAll(phrases, (phrase, start, end) => end - start > 1 || voters[phrase] > 1 || votes.length === 1);
}
