import { lexicon } from 'en-lexicon';

/** The Penn tags that en-pos's lexicon lists for a spelling, the likeliest first. */
export function listedTags(word: string): string[] {
  return Object.hasOwn(lexicon, word) && lexicon[word] ? lexicon[word].split('|') : [];
}
