import { porterStem } from '@keygist/rouge';
import { type Accuracy, accuracy, countShared } from './measures.js';

export interface KeyphraseRecord {
  readonly title?: string;
  readonly text: string;
  /** A language code. Only English, the default, is stemmed. */
  readonly language?: string;
  readonly keyphrases: readonly string[];
  /** The keyphrases are Porter stems already. */
  readonly stemmed?: boolean;
}

/** Any extractor fits: it is called once with no options, and once with `top`. */
export type KeywordMethod<Entry> = (record: Entry, options: { top?: number }) => readonly { text: string }[];

export interface KeywordScores extends Accuracy {
  documents: number;
  /** Counts over all documents at the method's own threshold, from which precision, recall and F come. */
  extracted: number;
  correct: number;
  assigned: number;
  /** The mean over documents of the F1 of the top 5, 10 and 15, by stemmed match. */
  f1At: Record<5 | 10 | 15, number>;
}

const DEPTHS = [5, 10, 15] as const;

function plain(phrase: string): string {
  return phrase.normalize('NFC').toLowerCase().trim().replace(/\s+/g, ' ');
}

function stemmed(phrase: string): string {
  return plain(phrase).split(' ').map(porterStem).join(' ');
}

/** How a record's labels are compared: what to make of a phrase, and the labels made likewise. */
export function stemmedLabels(record: KeyphraseRecord): { keyOf: (phrase: string) => string; labels: Set<string> } {
  const keyOf = /^en/i.test(record.language ?? 'en') ? stemmed : plain;
  return {
    keyOf,
    labels: new Set(record.keyphrases.map((phrase) => (record.stemmed ? plain(phrase) : keyOf(phrase)))),
  };
}

/**
 * Scores a method on labelled documents, by the ensemble paper's measures (lower-cased exact match, pooled counts,
 * recall against every assigned keyphrase) and by F1@k. Where only stems were published, both match by stem.
 */
export function evaluateKeywords<Entry extends KeyphraseRecord>(
  records: Iterable<Entry>,
  method: KeywordMethod<Entry>,
): KeywordScores {
  const counts = { documents: 0, extracted: 0, correct: 0, assigned: 0 };
  const f1At = { 5: 0, 10: 0, 15: 0 };
  for (const record of records) {
    const { keyOf, labels } = stemmedLabels(record);
    const assigned = new Set(record.keyphrases.map(plain));
    const extracted = new Set(method(record, {}).map(({ text }) => (record.stemmed ? keyOf(text) : plain(text))));
    counts.documents++;
    counts.extracted += extracted.size;
    counts.correct += countShared(extracted, assigned);
    counts.assigned += assigned.size;

    const ranked = method(record, { top: Math.max(...DEPTHS) }).map(({ text }) => keyOf(text));
    for (const depth of DEPTHS) {
      const best = new Set(ranked.slice(0, depth));
      f1At[depth] += accuracy(countShared(best, labels), best.size, labels.size).f;
    }
  }
  for (const depth of DEPTHS) f1At[depth] /= counts.documents || 1;
  return { ...counts, ...accuracy(counts.correct, counts.extracted, counts.assigned), f1At };
}
