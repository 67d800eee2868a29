import { lexicon } from 'en-lexicon';

/**
 * The Penn tags that en-pos's lexicon lists for a spelling, the likeliest first. en-pos looks words up in plain objects,
 * in lower case too, so one that names a property of Object counts as unlisted.
 */
export function listedTags(word: string): string[] {
  if (word in Object.prototype || word.toLowerCase() in Object.prototype) return [];
  return lexicon[word]?.split('|') ?? [];
}
