import { Flag, textOf } from '@keygist/core/internal';
import { isCounted, type Sentences } from './sentences.js';

/** The most tokens in a listed opening, and in one that a pattern may need. */
const LONGEST_OPENING = 5;
const LONGEST_FALSE_POINTER = 7;

/** How a sentence depends on those before it. */
export const Tie = { None: 0, Connective: 1, Pointer: 2 } as const;

function lowerTextOf({ document }: Sentences, start: number, end: number): string {
  return textOf(document, start, end).toLowerCase().replaceAll('’', "'");
}

/** The `Tie` of the longest listed opening from this token on. */
function listedTie({ document }: Sentences, first: number, end: number): number {
  const { words, flags, language } = document;
  // A contraction points as its first part does: "he's".
  let tie: number = language.backPointers.has(words[first].lower.split("'")[0]) ? Tie.Pointer : Tie.None;
  for (let token = first, opening = ''; token < Math.min(end, first + LONGEST_OPENING); token++) {
    opening += (token === first || flags[token] & Flag.Attached ? '' : '_') + words[token].lower;
    if (language.backPointers.has(opening)) tie = Tie.Pointer;
    else if (language.connectives.has(opening)) tie = Tie.Connective;
  }
  return tie;
}

/** Whether a sentence opens with a word such as "He" or "But". */
export function tieOf(sentences: Sentences, sentence: number): number {
  const { document, starts, ends } = sentences;
  let first = starts[sentence];
  while (!isCounted(document, first)) first++;
  // A stop word that counts as content is a name here: "IT departments".
  if (document.content[first] && document.words[first].stop) return Tie.None;
  const tie = listedTie(sentences, first, ends[sentence]);
  if (tie === Tie.None) return tie;
  const opening = lowerTextOf(sentences, first, Math.min(first + LONGEST_FALSE_POINTER, ends[sentence]));
  return document.language.falsePointers?.test(opening) ? Tie.None : tie;
}
