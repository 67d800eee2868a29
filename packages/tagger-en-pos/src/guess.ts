import { listedTags } from './lexicon.js';

const SUFFIXES: readonly (readonly [RegExp, string])[] = [
  [/..[^e]ed$/, 'VBN'],
  [/...ing$/, 'VBG'],
  [/...ly$/, 'RB'],
  [/...i[sz]e$|..ify$/, 'VB'],
  [/...i[sz]es$|..ifies$/, 'VBZ'],
  [/...(?:al|ic|ive|ous|[ai]ble|less|ful|lar|ary|like|wise)$/, 'JJ'],
  [/.[^isu]s$/, 'NNS'],
];
const PREFIX = /^(?:anti|bi|co|hyper|inter|micro|multi|non|over|pre|pseudo|quasi|re|semi|sub|super|un)(?=.{4})/;
const OPEN_CLASS = /^(?:NN|JJ|VB|RB)/;

function guessCompound(parts: readonly string[]): string {
  const last = parts[parts.length - 1];
  const [tag = guessTag(last)] = listedTags(last.toLowerCase());
  if (tag.startsWith('NN')) return tag;
  if (tag === 'VBZ') return 'NNS';
  return /^(?:JJ|VB[DNG]|RB)/.test(tag) ? 'JJ' : 'NN';
}

/** A Penn tag for a word that the lexicon lacks. en-pos itself calls nearly all such words adjectives. */
export function guessTag(word: string): string {
  const parts = word.split(/[-\u2010\u2011–]/).filter(Boolean);
  if (parts.length > 1) return guessCompound(parts);
  if (/\p{Lu}/u.test(word)) return 'NNP';
  const [tag = ''] = listedTags(word.replace(PREFIX, ''));
  if (OPEN_CLASS.test(tag)) return tag;
  return SUFFIXES.find(([suffix]) => suffix.test(word))?.[1] ?? 'NN';
}
