import type { Language } from '@keygist/languages';
import { classAt, LOWER, UNSPACED } from './characters.js';
import { Flag, Kind, type TokenBuffer } from './tokens.js';

/** Hard-wrapped text has lines of about these widths. */
const NARROWEST_WRAP = 28;
const NARROWEST_UNSPACED_WRAP = 15;
const WIDEST_WRAP = 135;
/** A wrapped line, with the word that did not fit on it, fills at least this share of its neighbours' width. */
export const FULL = 0.85;
const LONGEST_BARE_ITEM = 3;

function lineStart({ flags }: TokenBuffer, token: number): number {
  let first = token;
  while (first > 0 && !(flags[first] & Flag.LineStart)) first--;
  return first;
}

function lineEnd({ flags, count }: TokenBuffer, token: number): number {
  let end = token + 1;
  while (end < count && !(flags[end] & Flag.LineStart)) end++;
  return end;
}

/** A word broken at a line end joins several lines into one run of tokens, so this is their mean width. */
function width({ starts, ends, flags }: TokenBuffer, first: number, end: number): number {
  let lines = 1;
  for (let token = first; token < end; token++) if (flags[token] & Flag.Broken) lines++;
  return (ends[end - 1] - starts[first]) / lines;
}

function endsMidClause(text: string, tokens: TokenBuffer, last: number, language: Language): boolean {
  const word = text.slice(tokens.starts[last], tokens.ends[last]);
  return word === ',' || word === '，' || word === '&' || language.stopwords.has(word);
}

/** Whether the line end before `token` parts two sentences, such as a heading and its text, or merely wraps one. */
export function lineEndsSentence(text: string, tokens: TokenBuffer, token: number, language: Language): boolean {
  const { starts, ends, flags } = tokens;
  const first = lineStart(tokens, token - 1);
  const end = lineEnd(tokens, token);
  const next = classAt(text, starts[token]);
  if (next & LOWER) {
    const bareItems = token - first <= LONGEST_BARE_ITEM && end - token <= LONGEST_BARE_ITEM;
    const listed = bareItems && flags[first] & Flag.Barrier && classAt(text, starts[first]) & LOWER;
    return Boolean(listed) && !endsMidClause(text, tokens, token - 1, language);
  }
  if (endsMidClause(text, tokens, token - 1, language)) return false;
  const own = width(tokens, first, token);
  const above = flags[first] & Flag.BlockStart ? 0 : width(tokens, lineStart(tokens, first - 1), first);
  const widest = Math.max(own, above, width(tokens, token, end));
  if (widest > WIDEST_WRAP) return true;
  // An opening bracket or a sign carries a sentence on, as does a line that began in the middle of one.
  const carriedOn = (flags[token] & Flag.Kind) === Kind.Punctuation && !'"“‘*_['.includes(text[starts[token]]);
  const midSentence = (classAt(text, starts[first]) & LOWER) !== 0 && (flags[token - 1] & Flag.Kind) === Kind.Word;
  if (carriedOn || (midSentence && own >= NARROWEST_WRAP)) return false;
  const narrowest = next & UNSPACED ? NARROWEST_UNSPACED_WRAP : NARROWEST_WRAP;
  return widest < narrowest || own + 1 + ends[token] - starts[token] < FULL * widest;
}
