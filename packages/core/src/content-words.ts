import { Flag, Kind } from '@keygist/tokenizer';
import { uint8Array } from './arrays.js';
import { continues, type Document, isWord } from './document.js';
import { Casing, type Word } from './word.js';

type Tokens = Pick<Document, 'starts' | 'ends' | 'flags' | 'sentenceStarts' | 'words' | 'language'>;

/** Names that spell a stop word. Other capitals, as in "do NOT", are more often emphasis. */
const ACRONYMS = new Set(['US', 'IT', 'WHO', 'EU', 'UN']);
const GIVEN_NAMES = new Set(['May', 'Will']);

function casingAt(tokens: Tokens, token: number): number | undefined {
  return token >= 0 && token < tokens.words.length && isWord(tokens, token) ? tokens.words[token].casing : undefined;
}

/** Capitals say nothing in a run of capitals. */
function isShouted(tokens: Tokens, token: number): boolean {
  const before = continues(tokens, token) ? casingAt(tokens, token - 1) : undefined;
  const after = continues(tokens, token + 1) ? casingAt(tokens, token + 1) : undefined;
  return (before ?? after) === Casing.Upper && (after ?? before) === Casing.Upper;
}

/** Whether a stop word's capitals make it a name here: the US, vitamin A, Theresa May. */
function isName(tokens: Tokens, token: number, content: Uint8Array): boolean {
  const { text, casing } = tokens.words[token];
  const followsWord = continues(tokens, token) && isWord(tokens, token - 1);
  const followsContent = followsWord && content[token - 1] === 1;
  const after = continues(tokens, token + 1) ? casingAt(tokens, token + 1) : undefined;
  if (casing === Casing.Capitalized) {
    if (!followsWord || !GIVEN_NAMES.has(text)) return false;
    return (casingAt(tokens, token - 1) === Casing.Capitalized) !== (after === Casing.Capitalized);
  }
  if (casing !== Casing.Upper || isShouted(tokens, token)) return false;
  if (text.length > 1) return ACRONYMS.has(text);
  if (tokens.language.code !== 'en') return followsContent && after !== Casing.Capitalized;
  if (text === 'I') return followsContent && after === undefined;
  return text !== 'A' || (followsContent && after !== Casing.Capitalized);
}

/** Marks the words that are not stop words. */
export function markContent(tokens: Tokens, isStopword?: (word: Word) => boolean): Uint8Array {
  const { words, flags } = tokens;
  const content = uint8Array(words.length);
  for (let token = 0; token < words.length; token++) {
    if ((flags[token] & Flag.Kind) !== Kind.Word) continue;
    const word = words[token];
    const stop = isStopword ? isStopword(word) : word.stop;
    if (!stop || (word.casing !== Casing.Lower && isName(tokens, token, content))) content[token] = 1;
  }
  return content;
}
