import { readCorpus, type KeyphraseRecord, type SummaryRecord } from '@keygist/corpora';
import { ensemble } from '@keygist/ensemble';
import { accuracy, evaluateSummaries, type SummaryScoreOptions, type SummaryScores } from '@keygist/evaluate';
import { spanish } from '@keygist/languages/es';
import { porterStem } from '@keygist/rouge';
import { keywordScorer, lead, learnedScorer, lexRank, summarize, type SummaryOptions } from '@keygist/summarizer';
import { topicCentrality } from '@keygist/topic-centrality';
import { markdownTable, percent, rewriteBlock } from './markdown.js';

const PAGE = 'docs/summaries.md';
const SETS = { cnn: 3, summeval: 3, scitldr: 1, aclpapers: 5, gum: 2 };
const SCORERS = {
  lead,
  lexrank: lexRank,
  'topic-centrality, strength': keywordScorer(topicCentrality),
  'topic-centrality, degree': keywordScorer(topicCentrality.with({ weighting: 'degree' })),
  ensemble: keywordScorer(ensemble),
  learned: learnedScorer,
};
/** Precision, recall and F, as the paper's Table 7 prints them. */
const PAPER = { 5: '31.7 / 33.7 / 32.6', 10: '21.5 / 34.1 / 26.3', 15: '17.0 / 38.4 / 23.5' };

function measure(set: string, options: SummaryOptions, scoring?: SummaryScoreOptions): SummaryScores['mean'] {
  const records = readCorpus<SummaryRecord>(`summaries/${set}-test`);
  return evaluateSummaries(records, (record) => summarize(record, options), scoring).mean;
}

function figures({ rouge1, rouge2, rougeLsum }: SummaryScores['mean'], part: 'f' | 'recall'): string {
  return [rouge1, rouge2, rougeLsum].map((score) => percent(score[part])).join(' / ');
}

function byScorer(header: string[], cells: (options: SummaryOptions) => string[]): string {
  const rows = Object.entries(SCORERS).map(([name, scorer]) => [name, ...cells({ scorer })]);
  return markdownTable(['scorer', ...header], rows);
}

/** The top words against the stemmed words of the authors' keyphrases, with counts pooled over the papers. */
function authorWords(top: number): string {
  const counts = { correct: 0, extracted: 0, assigned: 0 };
  for (const record of readCorpus<KeyphraseRecord>('keyphrases/semeval2010-test')) {
    const assigned = new Set(record.authorKeyphrases?.flatMap((phrase) => phrase.split(' ')));
    const extracted = new Set(topicCentrality(record, { top }).map(({ text }) => porterStem(text.toLowerCase())));
    counts.correct += [...extracted].filter((stem) => assigned.has(stem)).length;
    counts.extracted += extracted.size;
    counts.assigned += assigned.size;
  }
  const { precision, recall, f } = accuracy(counts.correct, counts.extracted, counts.assigned);
  return [precision, recall, f].map(percent).join(' / ');
}

const sets = Object.entries(SETS);
const blocks = {
  rouge: byScorer(
    sets.map(([set, sentences]) => `${set} (${sentences})`),
    (options) => sets.map(([set, sentences]) => figures(measure(set, { ...options, sentences }), 'f')),
  ),
  recall: byScorer(Object.keys(SETS), (options) =>
    sets.map(([set]) => figures(measure(set, { ...options, words: 100 }, { wordLimit: 100 }), 'recall')),
  ),
  spanish: byScorer(['basse-es (3)'], (options) => [
    figures(measure('basse-es', { ...options, language: spanish }, { stem: false }), 'f'),
  ]),
  'author-words': markdownTable(
    ['keywords', 'the paper', 'keygist'],
    Object.entries(PAPER).map(([top, published]) => [top, published, authorWords(Number(top))]),
  ),
};
for (const [name, table] of Object.entries(blocks)) rewriteBlock(PAGE, name, table);
