import { Flag, isWord, uint8Array } from '@keygist/core/internal';
import type { Reading } from './reading.js';

const FEWEST_WORDS = 4;
/** Without a closing mark, a sentence shorter than this is a heading or a label. */
const SHORTEST_UNCLOSED = 16;
/** So is a longer one with this share of its tokens in the title. */
const TITLE_SHARE = 0.7;
/** A text in which fewer of the words stand in closed sentences is a transcript or notes, where marks say nothing. */
const PUNCTUATED = 0.4;
/** Below this share of words among its tokens, a sentence is a table row, a formula or a reference. */
const WORDY = 0.5;
/** With less than this much of the text's usual share of stop words, a long sentence is a menu or a list of names. */
const FLUENT = 0.16;
const SHORTEST_LIST = 15;
/** A closing mark may be followed by this many tokens of quotation marks, brackets and citations. */
const LONGEST_TRAILER = 7;

const CLOSING_MARK = /[.!?…‼-‽⁇-⁉。｡．！？।॥؟۔։።။។]$/;
const NOT_IN_PROSE = /^[|©→\t]/;
const Mark = { Closing: 1, NotInProse: 2 } as const;

type Words = Pick<Reading, 'sentences' | 'titleTerms' | 'entries' | 'contents'>;

/** What a token says of whether its sentence is prose. */
export function markOf(key: string): number {
  return CLOSING_MARK.test(key) ? Mark.Closing : Mark.NotInProse * Number(NOT_IN_PROSE.test(key));
}

export function isClosed({ sentences: { document, starts, ends }, entries }: Words, sentence: number): boolean {
  const first = Math.max(starts[sentence], ends[sentence] - LONGEST_TRAILER);
  for (let token = ends[sentence] - 1; token >= first; token--) {
    if (entries[document.terms[token]].mark === Mark.Closing) return true;
    if (isWord(document, token) && !(document.flags[token] & Flag.Attached)) break;
  }
  return false;
}

export function isWordy({ sentences, entries, contents }: Words, sentence: number, usualStopShare = 0): boolean {
  const { document, starts, ends, lengths } = sentences;
  let words = 0;
  for (let token = starts[sentence], end = ends[sentence]; token < end; token++) {
    if (entries[document.terms[token]].mark === Mark.NotInProse) return false;
    words += Number(isWord(document, token));
  }
  if (lengths[sentence] < FEWEST_WORDS || words < WORDY * (ends[sentence] - starts[sentence])) return false;
  return words < SHORTEST_LIST || words - contents[sentence] >= FLUENT * usualStopShare * words;
}

/** Whether most of a line's words are the title's. */
function repeatsTitle({ sentences: { document, starts, ends }, titleTerms }: Words, sentence: number): boolean {
  const terms = document.terms.subarray(starts[sentence], ends[sentence]);
  return terms.filter((term) => term < titleTerms).length >= TITLE_SHARE * terms.length;
}

/** Marks the sentences that are running prose: no headings, labels or table rows. */
export function markProse(words: Words, usualStopShare: number): Uint8Array {
  const { count, lengths, totalLength } = words.sentences;
  const prose = uint8Array(count);
  let closedLength = 0;
  for (let sentence = 0; sentence < count; sentence++) {
    if (!isClosed(words, sentence)) continue;
    prose[sentence] = 1;
    closedLength += lengths[sentence];
  }
  const marksMatter = closedLength >= PUNCTUATED * totalLength;
  for (let sentence = 0; sentence < count; sentence++) {
    const whole =
      prose[sentence] === 1 ||
      !marksMatter ||
      (lengths[sentence] >= SHORTEST_UNCLOSED && !repeatsTitle(words, sentence));
    prose[sentence] = whole && isWordy(words, sentence, usualStopShare) ? 1 : 0;
  }
  return prose;
}
