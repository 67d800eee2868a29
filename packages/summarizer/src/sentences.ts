import type { Document } from '@keygist/core';
import { Flag, Kind, kindOf } from '@keygist/core/internal';

/** A sentence of more words than this is cut, if it has hardly any punctuation. */
const LONGEST_UNPUNCTUATED = 60;
const WORDS_PER_MARK = 40;
/** A sentence of more words than this is always cut. */
const LONGEST = 200;
const SHORTEST_PIECE = 18;
const LONGEST_PIECE = 36;
/** Past this many sentences, which only a huge text of scraps has, neighbours count as one. That bounds the memory. */
const MOST_SENTENCES = 1_000_000;

/** What a summary is chosen from: the sentences of the text, without the title's. */
export interface Sentences {
  readonly document: Document;
  readonly count: number;
  /** Each sentence's first token, and the token after its last. */
  readonly starts: readonly number[];
  readonly ends: readonly number[];
  /** Each sentence's length in words, which here include numbers and addresses. */
  readonly lengths: readonly number[];
  readonly totalLength: number;
}

/** Whether a token counts toward a sentence's length. */
export function isCounted(document: Document, token: number): boolean {
  return kindOf(document, token) !== Kind.Punctuation;
}

function countWords(document: Document, start: number, end: number): number {
  let words = 0;
  for (let token = start; token < end; token++) if (isCounted(document, token)) words++;
  return words;
}

/** How well a piece would begin at this word: best after a mark, then on a new line, then where a phrase has ended. */
function strengthOfBreak(document: Document, token: number): number {
  const { flags, content } = document;
  const afterMark = !isCounted(document, token - 1) && !(flags[token] & Flag.Attached);
  return (afterMark ? 8 : 0) + (flags[token] & Flag.LineStart ? 4 : 0) + content[token - 1] * (2 - content[token]);
}

/** Where the piece that begins at `start` should end. At least `SHORTEST_PIECE` of the `words` are left for the next. */
function endOfPiece(document: Document, start: number, words: number): number {
  const longest = Math.min(LONGEST_PIECE, words - SHORTEST_PIECE);
  let best = start;
  let strongest = -1;
  for (let token = start, length = 0; length <= longest; token++) {
    if (!isCounted(document, token) || length++ < SHORTEST_PIECE) continue;
    const strength = strengthOfBreak(document, token);
    if (strength > strongest) [best, strongest] = [token, strength];
  }
  return best;
}

function hasWord(document: Document): boolean {
  let token = document.bodyToken;
  while (token < document.length && kindOf(document, token) !== Kind.Word) token++;
  return token < document.length;
}

/** The text's sentences, without those that are all punctuation. A run-on, such as a transcript, is cut into pieces. */
export function findSentences(document: Document): Sentences {
  const starts: number[] = [];
  const ends: number[] = [];
  const lengths: number[] = [];
  let totalLength = 0;
  const first = hasWord(document) ? document.bodySentence : document.sentenceCount;
  const step = Math.ceil(document.sentenceCount / MOST_SENTENCES);
  for (let sentence = first; sentence < document.sentenceCount; sentence += step) {
    let start = document.sentenceStarts[sentence];
    const end = document.sentenceStarts[Math.min(sentence + step, document.sentenceCount)];
    let words = countWords(document, start, end);
    const marks = end - start - words;
    const runsOn = words > LONGEST || (words > LONGEST_UNPUNCTUATED && (marks - 1) * WORDS_PER_MARK < words);
    totalLength += words;
    while (words > 0) {
      const cut = runsOn && words > LONGEST_PIECE ? endOfPiece(document, start, words) : end;
      const length = cut === end ? words : countWords(document, start, cut);
      starts.push(start);
      ends.push(cut);
      lengths.push(length);
      start = cut;
      words -= length;
    }
  }
  return { document, count: starts.length, starts, ends, lengths, totalLength };
}
