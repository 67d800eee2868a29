import { Flag, isWord, Kind, kindOf, uint8Array } from '@keygist/core/internal';
import type { Sentences } from '../sentences.js';

const FEWEST_WORDS = 4;
/** Without a closing mark, a sentence shorter than this is a heading or a label. */
const SHORTEST_UNCLOSED = 16;
/** A text in which fewer of the words stand in closed sentences is a transcript or notes, where marks say nothing. */
const PUNCTUATED = 0.4;
/** Below this share of words among its tokens, a sentence is a table row, a formula or a reference. */
const WORDY = 0.5;
/** With less than this much of the text's usual share of stop words, a long sentence is a menu or a list of names. */
const FLUENT = 0.16;
const SHORTEST_LIST = 15;
/** A closing mark may be followed by this many tokens of quotation marks, brackets and citations. */
const LONGEST_TRAILER = 7;

const CLOSING_MARK = /[\p{Sentence_Terminal}…]$/u;
const NOT_IN_PROSE = codesOf('|©→\t');

export function codesOf(marks: string): Set<number> {
  return new Set(Array.from(marks, (mark) => mark.charCodeAt(0)));
}

export function isClosed({ document, starts, ends }: Sentences, sentence: number): boolean {
  const first = Math.max(starts[sentence], ends[sentence] - LONGEST_TRAILER);
  for (let token = ends[sentence] - 1; token >= first; token--) {
    if (CLOSING_MARK.test(document.words[token].text)) return true;
    if (isWord(document, token) && !(document.flags[token] & Flag.Attached)) break;
  }
  return false;
}

function isWordy({ document, starts, ends, lengths }: Sentences, sentence: number, usualStopShare: number): boolean {
  const { text, content } = document;
  let words = 0;
  let stopWords = 0;
  for (let token = starts[sentence], end = ends[sentence]; token < end; token++) {
    const kind = kindOf(document, token);
    if (kind === Kind.Word) {
      words++;
      stopWords += 1 - content[token];
    } else if (NOT_IN_PROSE.has(text.charCodeAt(document.starts[token]))) return false;
  }
  if (lengths[sentence] < FEWEST_WORDS || words < WORDY * (ends[sentence] - starts[sentence])) return false;
  return words < SHORTEST_LIST || stopWords >= FLUENT * usualStopShare * words;
}

/** Marks the sentences that are running prose: no headings, labels or table rows. */
export function markProse(sentences: Sentences, usualStopShare: number): Uint8Array {
  const { count, lengths, totalLength } = sentences;
  const prose = uint8Array(count);
  let closedLength = 0;
  for (let sentence = 0; sentence < count; sentence++) {
    if (!isClosed(sentences, sentence)) continue;
    prose[sentence] = 1;
    closedLength += lengths[sentence];
  }
  const marksMatter = closedLength >= PUNCTUATED * totalLength;
  for (let sentence = 0; sentence < count; sentence++) {
    const whole = prose[sentence] === 1 || !marksMatter || lengths[sentence] >= SHORTEST_UNCLOSED;
    prose[sentence] = whole && isWordy(sentences, sentence, usualStopShare) ? 1 : 0;
  }
  return prose;
}
