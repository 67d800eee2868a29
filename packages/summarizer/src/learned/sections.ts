import { int32Array } from '@keygist/core';
import { Flag } from '@keygist/core/internal';
import { isClosed } from './prose.js';
import type { Reading } from './reading.js';

const LONGEST_HEADING = 12;
const RUNS_ON = /^[:,;—–-]/;
/** A text with fewer words or sections than these is summarized as one piece. */
const SHORTEST_TEXT = 500;
const FEWEST_SECTIONS = 3;
/** A later section with less prose than this is a pointer or a credit. */
const SHORTEST_SECTION = 40;
/** What a sentence gains, in words, for each of two words of its heading, and for a percentage. */
const HEADING_WORD = 0.75;
const PERCENTAGE = 2;

/** The parts into which headings divide a long text. */
export interface Sections {
  readonly ofSentence: Int32Array;
  /** Each section's words of prose, and their sum. */
  readonly lengths: readonly number[];
  readonly totalLength: number;
}

/** Whether a sentence is a short line of its own with no closing mark. Before prose, that is a heading. */
export function isLabel(reading: Reading, sentence: number): boolean {
  const { document, starts, ends, lengths } = reading.sentences;
  if (reading.prose[sentence] || lengths[sentence] > LONGEST_HEADING) return false;
  const standsAlone = document.flags[starts[sentence]] & document.flags[ends[sentence]] & Flag.LineStart;
  return standsAlone !== 0 && !isClosed(reading, sentence) && !RUNS_ON.test(document.words[ends[sentence] - 1].text);
}

export function findSections(reading: Reading): Sections | undefined {
  const { sentences, prose } = reading;
  if (sentences.totalLength < SHORTEST_TEXT || sentences.document.speakers.length > 0) return undefined;
  const ofSentence = int32Array(sentences.count);
  const lengths = [0];
  let totalLength = 0;
  for (let sentence = 0; sentence < sentences.count; sentence++) {
    if (totalLength > 0 && isLabel(reading, sentence) && prose[sentence + 1]) lengths.push(0);
    ofSentence[sentence] = lengths.length - 1;
    lengths[lengths.length - 1] += prose[sentence] * sentences.lengths[sentence];
    totalLength += prose[sentence] * sentences.lengths[sentence];
  }
  return lengths.length >= FEWEST_SECTIONS ? { ofSentence, lengths, totalLength } : undefined;
}

/** Shares a summary's sentences out among the sections, by their length. */
export class Shares {
  private readonly ofSentence: Int32Array;
  private readonly left: number[];

  constructor({ ofSentence, lengths, totalLength }: Sections, wanted: number) {
    this.ofSentence = ofSentence;
    this.left = lengths.map((length, section) =>
      section > 0 && length < SHORTEST_SECTION ? -0.5 : Math.max(1, (wanted * length) / totalLength),
    );
  }

  /** By how many sentences this one would put its section over its share. */
  excess(sentence: number): number {
    return Math.max(0, 1 - this.left[this.ofSentence[sentence]]);
  }

  add(sentence: number): void {
    this.left[this.ofSentence[sentence]]--;
  }
}

/** Raises the gains of the sentences that speak for their section: those with its heading's words, or a percentage. */
export function favourFindings({ sentences, entries }: Reading, { ofSentence }: Sections, gains: Float64Array): void {
  const { document, starts, ends } = sentences;
  const headed = int32Array(entries.length);
  for (let sentence = ofSentence.indexOf(1); sentence < sentences.count; sentence++) {
    const section = ofSentence[sentence];
    const isHeading = section !== ofSentence[sentence - 1];
    let shared = 0;
    let measures = false;
    for (let token = starts[sentence]; token < ends[sentence]; token++) {
      const term = document.terms[token];
      if (isHeading) headed[term] = section;
      else if (headed[term] === section) shared += document.content[token];
      measures ||= entries[term].key === '%';
    }
    gains[sentence] += HEADING_WORD * Math.min(shared, 2) + PERCENTAGE * Number(measures);
  }
}
