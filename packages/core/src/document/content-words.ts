import { Flag, Kind } from '@keygist/tokenizer';
import { continues, type Document, isWord } from './document.js';
import { Casing, type Word } from '../words/word.js';

type Tokens = Pick<Document, 'flags' | 'words' | 'language'>;

function casingAt(tokens: Tokens, token: number): number | undefined {
  return token >= 0 && token < tokens.words.length && isWord(tokens, token) ? tokens.words[token].casing : undefined;
}

/** Capitals say nothing in a run of capitals. */
function isShouted(tokens: Tokens, token: number): boolean {
  const before = continues(tokens, token) ? casingAt(tokens, token - 1) : undefined;
  const after = continues(tokens, token + 1) ? casingAt(tokens, token + 1) : undefined;
  return (before ?? after) === Casing.Upper && (after ?? before) === Casing.Upper;
}

/** Whether a stop word's capitals make it a name here: the US, vitamin A, Theresa May. Most are emphasis. */
function isName(tokens: Tokens, token: number, content: Uint8Array): boolean {
  const { lower, casing } = tokens.words[token];
  const { acronyms, givenNames, capitalStopwords } = tokens.language;
  const followsWord = continues(tokens, token) && isWord(tokens, token - 1);
  const followsContent = followsWord && content[token - 1] === 1;
  const after = continues(tokens, token + 1) ? casingAt(tokens, token + 1) : undefined;
  if (casing === Casing.Capitalized) {
    if (!followsWord || !givenNames.has(lower)) return false;
    return (casingAt(tokens, token - 1) === Casing.Capitalized) !== (after === Casing.Capitalized);
  }
  if (casing !== Casing.Upper || isShouted(tokens, token)) return false;
  if (acronyms.has(lower)) return true;
  if (lower.length > 1 || !followsContent) return false;
  return capitalStopwords.has(lower) ? after === undefined : after !== Casing.Capitalized;
}

/** A content word is 1, so that the lowest bit of a mark is the token's `content` unless its capitals say otherwise. */
const StopMark = { Stop: 0, Content: 1, CapitalizedStop: 2, Owner: 3 } as const;

export function stopMarkOf({ casing, possessive }: Word, stop: boolean): number {
  if (!stop) return possessive && casing === Casing.Lower ? StopMark.Owner : StopMark.Content;
  return casing === Casing.Lower ? StopMark.Stop : StopMark.CapitalizedStop;
}

/** A stem that the segmenter has cut from its ending is no word, so it is no content either. */
function unmarkCutStems({ flags, words }: Tokens, content: Uint8Array, cutStems: RegExp): void {
  for (let token = 1; token < content.length; token++) {
    if (!content[token - 1] || !(flags[token] & Flag.Attached)) continue;
    if (cutStems.test(`${words[token - 1].lower}+${words[token].lower}`)) content[token - 1] = 0;
  }
}

/** Settles the marks from `from` on, up to the first that depends on capitals, and gives its token. */
function markUpToDoubt(flags: Uint8Array, marks: Uint8Array, from: number): number {
  let token = from;
  for (; token < marks.length; token++) {
    if (marks[token] === StopMark.CapitalizedStop) break;
    flags[token] |= Flag.Owner * (marks[token] >> 1);
    marks[token] &= Number((flags[token] & Flag.Kind) === Kind.Word);
  }
  return token;
}

/** Turns each token's `StopMark`, in place, into 1 for a word that is not a stop word and 0 for anything else. */
export function markContent(tokens: Tokens, marks: Uint8Array): Uint8Array {
  const { flags } = tokens;
  for (let token = markUpToDoubt(flags, marks, 0); token < marks.length; token = markUpToDoubt(flags, marks, token))
    marks[token] = Number(isName(tokens, token, marks));
  if (tokens.language.cutStems) unmarkCutStems(tokens, marks, tokens.language.cutStems);
  return marks;
}
