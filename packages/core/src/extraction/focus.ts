import { toDocument } from '../document/analyze.js';
import { float64Array, uint8Array } from '../arrays.js';
import { type Document, kindOf } from '../document/document.js';
import { sentencesOf, stemmerOf } from '../document/memo.js';
import { occurrencesOf, type ScoredPhrases, scorePhrases } from '../phrases/phrases.js';
import { perList, type WordList } from '../document/word-lists.js';
import { Kind } from '@keygist/tokenizer';

/** What is left of a score that has nothing to do with the focus. */
const UNRELATED = 0.1;
/** How related a neighbour is: a phrase to its sentence, and a sentence to the next. */
const NEIGHBOUR = 0.4;

const stemsOfFocus = perList((terms, language) => {
  const document = toDocument(terms.join('\n\n'), { language });
  const stemOf = stemmerOf(document);
  const meant = document.words.filter((_, token) => document.content[token] || kindOf(document, token) === Kind.Number);
  return new Set(meant.map(stemOf));
});

function markFocus(document: Document, focus: string | WordList): Uint8Array | undefined {
  const stems = stemsOfFocus(typeof focus === 'string' ? [focus] : focus, document.language);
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

/** Phrases with a focus word keep their scores; the rest lose more the further they stand from one. */
export function focusPhrases(document: Document, scored: ScoredPhrases, focus: string | WordList): ScoredPhrases {
  const marks = markFocus(document, focus);
  if (!marks) return scored;
  const sentences = sentencesOf(document);
  const relatedness = relateSentences(document, marks);
  return scorePhrases(scored.phrases, (phrase, start, end) => {
    if (marks.subarray(start, end).includes(1)) return scored.scores[phrase];
    const starts = occurrencesOf(scored.phrases, phrase);
    const nearness = starts.reduce((sum, token) => sum + relatedness[sentences[token]], 0) / starts.length;
    return scored.scores[phrase] * weigh(NEIGHBOUR * nearness);
  });
}
