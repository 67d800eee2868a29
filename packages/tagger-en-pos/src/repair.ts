import { Tag, tagOfPenn } from '@keygist/core';
import { listedTags } from './lexicon.js';

const OPENS_NOUN_PHRASE = /^(?:JJ|PRP\$)/;
const BEFORE_NOUN_PHRASE = new Set(['a', 'an', 'the', 'of', 'in', 'on', 'for', 'with', 'by', 'from']);
const CLOSES_NOUN_PHRASE = /^(?:[.,:()]|MD|VB[PZ]|CC|)$/;

/** What a token's neighbours say about its place. */
interface Place {
  /** The tags on either side, empty at the sentence's edges. */
  readonly before: string;
  readonly after: string;
  readonly inPhrase: boolean;
  readonly endsPhrase: boolean;
}

function repairVerb(tag: string, listed: readonly string[], { before, after, inPhrase, endsPhrase }: Place): string {
  if (listed.length > 0 && !listed.some((each) => each.startsWith('VB'))) return listed[0];
  const noun = listed.find((each) => each.startsWith('NN'));
  if (noun && before.startsWith('NN') && /^(?:MD|VBZ)/.test(after)) return noun;
  if (tag === 'VBD') return inPhrase ? (noun ?? 'VBN') : tag;
  if (inPhrase) return noun ?? (tag === 'VBZ' ? tag : 'NN');
  // A singular noun does not agree with a plural verb, so "model reuse" is a compound.
  if (before !== 'NN' || tag === 'VBZ' || /^(?:DT|PRP)/.test(after)) return tag;
  return noun ?? (endsPhrase ? 'NN' : tag);
}

function repairTag(token: string, tag: string, place: Place): string {
  const { before, after, inPhrase, endsPhrase } = place;
  switch (tagOfPenn(tag, token)) {
    case Tag.Verb:
      return repairVerb(tag, listedTags(token), place);
    case Tag.Gerund:
      return (inPhrase || before === 'NN') && endsPhrase ? 'NN' : tag;
    case Tag.Adjective:
      return inPhrase && endsPhrase && after !== 'CC' && after !== ',' && listedTags(token).includes('NN') ? 'NN' : tag;
    default:
      return tag;
  }
}

/** en-pos's rules often make a verb or an adjective of a noun inside a noun phrase. This turns such words back. */
export function repairTags(tokens: readonly string[], tags: string[]): string[] {
  tokens.forEach((token, index) => {
    const before = tags[index - 1] ?? '';
    const after = tags[index + 1] ?? '';
    const inPhrase = OPENS_NOUN_PHRASE.test(before) || BEFORE_NOUN_PHRASE.has(tokens[index - 1]);
    const endsPhrase = CLOSES_NOUN_PHRASE.test(after) || tokens[index + 1] === 'of';
    tags[index] = repairTag(token, tags[index], { before, after, inPhrase, endsPhrase });
  });
  return tags;
}
