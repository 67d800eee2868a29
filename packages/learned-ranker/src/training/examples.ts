import { analyze, type Document, firstStart, type Tagger } from '@keygist/core';
import { toKeyword } from '@keygist/core/internal';
import { type KeyphraseRecord, stemmedLabels } from '@keygist/evaluate';
import { type Candidates, findCandidates, type PhraseKind } from '../candidates/candidates.js';
import { hashPhrase } from '../model/lexicon.js';
import { Traits } from '../model/word-traits.js';

export interface TrainingRecord extends KeyphraseRecord {
  /** How much the document counts beside the others. 1 by default. */
  readonly weight?: number;
}

/** A labelled document, ready to learn from. */
export interface Example {
  readonly candidates: Candidates;
  /** 1 for each phrase that matches a label. */
  readonly labels: Uint8Array;
  readonly labelCount: number;
  /** The labels that the model should remember, whether they stand in the text or not. */
  readonly labelHashes: readonly number[];
  /** The number of its data set. Sets differ in how freely they give labels. */
  readonly set: number;
  readonly weight: number;
  readonly kind: PhraseKind;
  /** False to learn from it as if its words were of an unknown language. */
  readonly teachesWords: boolean;
}

/** A document with more matched labels than this counts for less, so that it does not outvote the others. */
const MOST_LABELS = 12;

/** A longer label is too seldom met again to be worth its place in the model. */
const MOST_REMEMBERED_TOKENS = 3;

function hashLabels({ keyphrases }: TrainingRecord, { language }: Document): number[] {
  return keyphrases
    .map((label) => analyze(label, { language }))
    .filter(({ length }) => length <= MOST_REMEMBERED_TOKENS)
    .map((label) => hashPhrase(new Traits(label, true), 0, label.length));
}

function openingOf(text: string): string {
  return text.normalize('NFD')[0];
}

/** A labelled document as a model with this tagger, or none, would read it. */
export function toExample(
  record: TrainingRecord,
  document: Document,
  tagger: Tagger | undefined,
  kind: PhraseKind = tagger && !document.language.freeCompounds ? 'shapes' : 'runs',
): Example {
  const candidates = findCandidates(document, tagger, kind);
  const { phrases } = candidates;
  const { keyOf, labels: keys } = stemmedLabels({ ...record, language: document.language.code });
  const labels = new Uint8Array(phrases.count);
  // Most candidates begin as no label does, which is far quicker to see than their stems.
  const openings = new Set([...keys].map(openingOf));
  let matched = 0;
  for (const phrase of candidates.viable) {
    if (!openings.has(openingOf(document.words[firstStart(phrases, phrase)].lower))) continue;
    matched += labels[phrase] = Number(keys.has(keyOf(toKeyword(document, phrases, phrase, 0).text)));
  }
  return {
    candidates,
    labels,
    labelCount: keys.size,
    labelHashes: hashLabels(record, document),
    set: 0,
    weight: (record.weight ?? 1) * Math.min(1, MOST_LABELS / matched),
    kind,
    teachesWords: true,
  };
}
