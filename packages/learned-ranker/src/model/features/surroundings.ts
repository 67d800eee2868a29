import { type Document, float64Array, sentencesOf, Tag } from '@keygist/core';
import { continues, isNoun, isWord, Role } from '@keygist/core/internal';
import { isCapitalized, isNamed, nounLeft, openLeft, openRight } from '../../candidates/edges.js';
import type { Evidence } from '../evidence.js';

/** What is counted over a phrase's occurrences. */
export const Tally = {
  Whole: 0,
  OpenRight: 1,
  NounLeft: 2,
  Named: 3,
  InName: 4,
  AfterStop: 5,
  Listed: 6,
  InHeading: 7,
  Prose: 8,
  Inflected: 9,
  SentenceStart: 10,
  Introduction: 11,
  Ending: 12,
  InTitle: 13,
  Parts: 14,
  AsNoun: 15,
  AsProperNoun: 16,
  AfterDeterminer: 17,
  AfterPreposition: 18,
  BeforeVerb: 19,
  AfterLink: 20,
  BeforeLink: 21,
  /** Not a count: the least of any occurrence. */
  Oblique: 22,
} as const;
export const TALLIES = Object.keys(Tally).length;

const INTRODUCTION_TOKENS = 1200;
/** A phrase's spread is how many of this many equal parts of the text hold it. */
const PARTS = 12;
const LONGEST_HEADING = 14;

/** Each sentence's share of stop words, which is low in references and tables; or -1 for a heading. */
export function measureProse(document: Document): Float64Array {
  const { sentenceStarts, content } = document;
  const prose = float64Array(document.sentenceCount);
  for (let sentence = 0; sentence < prose.length; sentence++) {
    const start = sentenceStarts[sentence];
    const end = sentenceStarts[sentence + 1];
    let stops = 0;
    for (let token = start; token < end; token++) if (!content[token] && isWord(document, token)) stops++;
    prose[sentence] = end - start <= LONGEST_HEADING && isWord(document, end - 1) ? -1 : stops / (end - start);
  }
  return prose;
}

function tallyEdges(evidence: Evidence, start: number, end: number, out: Float64Array, at: number): void {
  const { document, tags, roles } = evidence;
  const { content } = document;
  const left = openLeft(evidence, start);
  const right = openRight(evidence, end);
  const hasBefore = continues(document, start);
  const hasAfter = continues(document, end);
  const named = isNamed(evidence, start, end);
  const afterStop = hasBefore && !content[start - 1] && isWord(document, start - 1);
  if (!left && !right) out[at + Tally.Whole]++;
  if (right) out[at + Tally.OpenRight]++;
  if (nounLeft(evidence, start)) out[at + Tally.NounLeft]++;
  if (named) out[at + Tally.Named]++;
  if (named && ((left && isCapitalized(document, start - 1)) || (right && isCapitalized(document, end))))
    out[at + Tally.InName]++;
  if (afterStop) out[at + Tally.AfterStop]++;
  if (hasBefore && hasAfter && separates(evidence, start - 1, ',;:') && separates(evidence, end, ',;:.'))
    out[at + Tally.Listed]++;
  if (!hasBefore) out[at + Tally.SentenceStart]++;
  if (hasBefore && roles[start - 1] & Role.Link) out[at + Tally.AfterLink]++;
  if (hasAfter && roles[end] & Role.Link) out[at + Tally.BeforeLink]++;
  if (isNoun(tags[end - 1])) out[at + Tally.AsNoun]++;
  if (tags[end - 1] === Tag.ProperNoun) out[at + Tally.AsProperNoun]++;
  if (hasBefore && tags[start - 1] === Tag.Determiner) out[at + Tally.AfterDeterminer]++;
  if (hasBefore && tags[start - 1] === Tag.Preposition) out[at + Tally.AfterPreposition]++;
  if (hasAfter && (tags[end] === Tag.Verb || tags[end] === Tag.Auxiliary)) out[at + Tally.BeforeVerb]++;
}

/** Whether the token is a conjunction, or one of the marks. */
function separates({ document, tags }: Evidence, token: number, marks: string): boolean {
  if (tags[token] === Tag.Conjunction) return true;
  return (
    !isWord(document, token) && document.words[token].text.length === 1 && marks.includes(document.words[token].text)
  );
}

/** For each row, a count of each `Tally` over its occurrences. */
export function tallySurroundings(evidence: Evidence, rows: readonly number[], prose: Float64Array): Float64Array {
  const { document, phrases, traits } = evidence;
  const sentences = sentencesOf(document);
  const out = float64Array(rows.length * TALLIES);
  rows.forEach((phrase, row) => {
    const at = row * TALLIES;
    let lastPart = -1;
    out[at + Tally.Oblique] = Infinity;
    for (let occurrence = phrases.offsets[phrase]; occurrence < phrases.offsets[phrase + 1]; occurrence++) {
      const start = phrases.starts[occurrence];
      const end = start + phrases.lengths[phrase];
      tallyEdges(evidence, start, end, out, at);
      if (prose[sentences[start]] < 0) out[at + Tally.InHeading]++;
      else out[at + Tally.Prose] += prose[sentences[start]];
      const part = Math.floor((PARTS * start) / document.length);
      if (part > lastPart) out[at + Tally.Parts]++;
      lastPart = part;
      out[at + Tally.Oblique] = Math.min(out[at + Tally.Oblique], traits.oblique(start));
      if (start < document.bodyToken) out[at + Tally.InTitle]++;
      if (traits.inflected(end - 1)) out[at + Tally.Inflected]++;
      if (evidence.shrink * start < INTRODUCTION_TOKENS) out[at + Tally.Introduction]++;
      if (start > 0.88 * document.length) out[at + Tally.Ending]++;
    }
  });
  return out;
}
