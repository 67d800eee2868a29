import { type CorpusOptions, type CorpusScores, type Pair, rougeCorpus } from '@keygist/rouge';

export interface SummaryRecord {
  readonly title?: string;
  readonly text: string;
  readonly language?: string;
  /** Reference summaries, a sentence a line. */
  readonly summaries: readonly string[];
}

export type SummaryMethod<Entry> = (record: Entry) => readonly { text: string; speaker?: string }[];

const METRICS = ['rouge1', 'rouge2', 'rougeLsum'] as const;
type Metric = (typeof METRICS)[number];

export type SummaryScores = CorpusScores<Metric>;
export type SummaryScoreOptions = Omit<CorpusOptions, 'metrics'>;

function* pairsOf<Entry extends SummaryRecord>(
  records: Iterable<Entry>,
  method: SummaryMethod<Entry>,
): Generator<Pair> {
  for (const record of records) {
    // ROUGE-Lsum takes each line for a sentence, so a hard-wrapped sentence must become one line.
    const lines = method(record).map(({ text, speaker }) =>
      (speaker ? `${speaker}: ${text}` : text).replace(/\s+/g, ' '),
    );
    yield { candidate: lines.join('\n'), references: record.summaries };
  }
}

/**
 * ROUGE-1, -2 and -Lsum of a method's summaries: stemmed, against the best reference, and averaged over documents.
 * A sentence's speaker counts among its words.
 */
export function evaluateSummaries<Entry extends SummaryRecord>(
  records: Iterable<Entry>,
  method: SummaryMethod<Entry>,
  options: SummaryScoreOptions = {},
): SummaryScores {
  return rougeCorpus(pairsOf(records, method), { stem: true, ...options, metrics: METRICS });
}
