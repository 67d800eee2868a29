import { analyze, firstStart, type Language, type Tagger } from '@keygist/core';
import { chooseTagger, textOf } from '@keygist/core/internal';
import { type KeyphraseRecord, stemmedLabels } from '@keygist/evaluate';
import { englishTagger } from '@keygist/tagger-en';
import { type Candidates, findCandidates, type PhraseKind } from '../candidates/candidates.js';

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
  readonly weight: number;
  readonly kind: PhraseKind;
  /** False to learn from it as if its words were of an unknown language. */
  readonly teachesWords: boolean;
}

/** A document with more matched labels than this counts for less, so that it does not outvote the others. */
const MOST_LABELS = 12;

/** `tagger` is null for a model that goes without tags even where there is a tagger. */
export function toExample(
  record: TrainingRecord,
  language: Language | undefined,
  tagger: Tagger | null | undefined,
): Example {
  const document = analyze({ title: record.title, text: record.text }, { language });
  const candidates = findCandidates(
    document,
    tagger === null ? undefined : chooseTagger(document, tagger, englishTagger),
    'runs',
  );
  const { phrases } = candidates;
  const { keyOf, labels: keys } = stemmedLabels({ ...record, language: document.language.code });
  const labels = new Uint8Array(phrases.count);
  let matched = 0;
  for (const phrase of candidates.viable) {
    const start = firstStart(phrases, phrase);
    matched += labels[phrase] = Number(keys.has(keyOf(textOf(document, start, start + phrases.lengths[phrase]))));
  }
  return {
    candidates,
    labels,
    labelCount: keys.size,
    weight: (record.weight ?? 1) * Math.min(1, MOST_LABELS / matched),
    kind: 'runs',
    teachesWords: true,
  };
}
