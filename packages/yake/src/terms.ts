import { type Document, float64Array, int32Array, sentencesOf } from '@keygist/core';
import { Casing, continues, isWord, uint8Array } from '@keygist/core/internal';
import type { Neighbours } from './neighbours.js';

/** The paper's counts, each by term. */
export interface TermCounts {
  readonly frequency: Int32Array;
  /** Occurrences that start with a capital, other than at the start of a sentence. */
  readonly capitalized: Int32Array;
  readonly acronyms: Int32Array;
  /** The number of sentences that have the term. */
  readonly sentences: Int32Array;
  /** 1 for a term that is a content word anywhere. */
  readonly content: Uint8Array;
}

/** Visits the first word of each term in each sentence. */
function forEachSentenceTerm(document: Document, visit: (term: number, sentence: number) => void): void {
  const sentences = sentencesOf(document);
  const lastSeen = int32Array(document.termCount).fill(-1);
  for (let token = 0; token < document.length; token++) {
    const term = document.terms[token];
    if (!document.content[token] || lastSeen[term] === sentences[token]) continue;
    lastSeen[term] = sentences[token];
    visit(term, sentences[token]);
  }
}

export function countTerms(document: Document): TermCounts {
  const { terms, termCount, words } = document;
  const frequency = int32Array(termCount);
  const capitalized = int32Array(termCount);
  const acronyms = int32Array(termCount);
  const sentences = int32Array(termCount);
  const content = uint8Array(termCount);
  for (let token = 0; token < document.length; token++) {
    if (!isWord(document, token)) continue;
    const term = terms[token];
    frequency[term]++;
    content[term] |= document.content[token];
    // A lone capital is more often a variable or an initial than a name.
    if (words[token].text.length === 1) continue;
    if (words[token].casing === Casing.Upper) acronyms[term]++;
    else if (words[token].casing !== Casing.Lower && continues(document, token)) capitalized[term]++;
  }
  forEachSentenceTerm(document, (term) => sentences[term]++);
  return { frequency, capitalized, acronyms, sentences, content };
}

/** For each term, the median of the numbers of the sentences that have it, counted from 0. */
function medianSentences(document: Document, { sentences }: TermCounts): Float64Array {
  const medians = float64Array(document.termCount);
  const passed = int32Array(document.termCount);
  forEachSentenceTerm(document, (term, sentence) => {
    if (passed[term] === (sentences[term] - 1) >> 1) medians[term] += sentence / 2;
    if (passed[term] === sentences[term] >> 1) medians[term] += sentence / 2;
    passed[term]++;
  });
  return medians;
}

/** The highest frequency of any word, and the content words' mean frequency plus one standard deviation. */
function frequencyScales({ frequency, content }: TermCounts): { highest: number; usual: number } {
  let highest = 0;
  let count = 0;
  let sum = 0;
  let squares = 0;
  for (let term = 0; term < frequency.length; term++) {
    highest = Math.max(highest, frequency[term]);
    if (!content[term]) continue;
    count++;
    sum += frequency[term];
    squares += frequency[term] ** 2;
  }
  return { highest, usual: (sum + Math.sqrt(Math.max(0, count * squares - sum ** 2))) / count };
}

/** The paper's S(t) for each content term, from its five features. Lower is better. */
export function weighTerms(document: Document, counts: TermCounts, { left, right }: Neighbours): Float64Array {
  const medians = medianSentences(document, counts);
  const { highest, usual } = frequencyScales(counts);
  const weights = float64Array(document.termCount);
  for (let term = 0; term < weights.length; term++) {
    if (!counts.content[term]) continue;
    const count = counts.frequency[term];
    const dispersion = left.distinct[term] / (left.total[term] || 1) + right.distinct[term] / (right.total[term] || 1);

    const casing = Math.max(counts.capitalized[term], counts.acronyms[term]) / (1 + Math.log(count));
    const position = Math.log(Math.log(3 + medians[term]));
    const frequency = count / usual;
    const relatedness = 1 + (dispersion * count) / highest;
    const spread = counts.sentences[term] / document.sentenceCount;
    weights[term] = (relatedness * position) / (casing + (frequency + spread) / relatedness);
  }
  return weights;
}
