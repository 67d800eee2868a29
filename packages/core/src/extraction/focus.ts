import { toDocument } from '../document/analyze.js';
import { float64Array, uint8Array } from '../arrays.js';
import { type Document, kindOf } from '../document/document.js';
import { sentencesOf, stemmerOf } from '../document/memo.js';
import { firstStart, occurrencesOf, type ScoredPhrases, scorePhrases } from '../phrases/phrases.js';
import { perList, type WordList } from '../document/word-lists.js';
import { Kind } from '@keygist/tokenizer';

/** What is left of a score that has nothing to do with the focus. */
const UNRELATED = 0.1;
/** How related a neighbour is: a phrase to its sentence, and a sentence to the next. */
const NEIGHBOUR = 0.4;

/** The stems of each of the focus's entries. */
const stemsOfFocus = perList((entries, language) =>
  entries.map((entry) => {
    const document = toDocument(entry, { language });
    const meant = document.words.filter(
      (_, token) => document.content[token] || kindOf(document, token) === Kind.Number,
    );
    return new Set(meant.map(stemmerOf(document)));
  }),
);

function entriesOf({ language }: Document, focus: string | WordList): Set<string>[] {
  return stemsOfFocus(typeof focus === 'string' ? [focus] : focus, language);
}

/** 1 for each token that is a word of the focus, or `undefined` if none is. */
export function markFocus(document: Document, focus: string | WordList): Uint8Array | undefined {
  const stems = new Set(entriesOf(document, focus).flatMap((entry) => [...entry]));
  const stemOf = stemmerOf(document);
  const marks = uint8Array(document.length);
  document.words.forEach((word, token) => (marks[token] = stems.has(stemOf(word)) ? 1 : 0));
  return marks.includes(1) ? marks : undefined;
}

/** From 0 to 1 for each sentence: 1 with a focus word in it, and less beside one that has. */
function relateSentences(document: Document, marks: Uint8Array): Float64Array {
  const sentences = sentencesOf(document);
  const relatedness = float64Array(document.sentenceCount);
  for (let token = marks.indexOf(1); token >= 0; token = marks.indexOf(1, token + 1)) {
    const sentence = sentences[token];
    relatedness[sentence] = 1;
    if (sentence > 0) relatedness[sentence - 1] ||= NEIGHBOUR / 2;
    if (sentence + 1 < relatedness.length) relatedness[sentence + 1] ||= NEIGHBOUR / 2;
  }
  return relatedness;
}

function weigh(relatedness: number): number {
  return UNRELATED + (1 - UNRELATED) * relatedness;
}

/** What to multiply each sentence's score by, or `undefined` if the document never mentions the focus. */
export function focusSentences(document: Document, focus: string | WordList): Float64Array | undefined {
  const marks = markFocus(document, focus);
  return marks && relateSentences(document, marks).map(weigh);
}

/** Of the phrases numbered in `among`, the best of those that hold the most of the stems, if any holds one. */
function closestTo(
  stems: ReadonlySet<string>,
  document: Document,
  { phrases, scores }: ScoredPhrases,
  among: readonly number[],
): number | undefined {
  const stemOf = stemmerOf(document);
  let closest: number | undefined;
  let most = 1;
  for (const phrase of among) {
    const start = firstStart(phrases, phrase);
    const own = document.words.slice(start, start + phrases.lengths[phrase]).map(stemOf);
    const held = new Set(own.filter((stem) => stems.has(stem))).size;
    if (held < most || (held === most && closest !== undefined && scores[phrase] <= scores[closest])) continue;
    closest = phrase;
    most = held;
  }
  return closest;
}

/**
 * Phrases with a focus word keep their scores; the rest lose more the further they stand from one. The phrase closest
 * to each entry of the focus gets the best score, however little the method made of it.
 */
export function focusPhrases(document: Document, scored: ScoredPhrases, focus: string | WordList): ScoredPhrases {
  const marks = markFocus(document, focus);
  if (!marks) return scored;
  const sentences = sentencesOf(document);
  const relatedness = relateSentences(document, marks);
  const marked: number[] = [];
  const focused = scorePhrases(scored.phrases, (phrase, start, end) => {
    if (marks.subarray(start, end).includes(1)) {
      marked.push(phrase);
      return scored.scores[phrase];
    }
    const starts = occurrencesOf(scored.phrases, phrase);
    const nearness = starts.reduce((sum, token) => sum + relatedness[sentences[token]], 0) / starts.length;
    return scored.scores[phrase] * weigh(NEIGHBOUR * nearness);
  });
  const best = scored.scores.reduce((one, other) => Math.max(one, other), 0);
  for (const stems of entriesOf(document, focus)) {
    const closest = closestTo(stems, document, scored, marked);
    if (closest !== undefined) focused.scores[closest] = best;
  }
  return focused;
}
