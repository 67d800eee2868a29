import { type KeyphraseRecord, readCorpus } from '@keygist/corpora';
import { type Accuracy, accuracy } from '@keygist/evaluate';
import { porterStem } from '@keygist/rouge';
import { keygist, keyphraseFile } from './command.js';

const SET = 'semeval2010-test';

/**
 * The measure of the topic-centrality paper's Table 7, for each number of words: the top words against the stemmed
 * words of the authors' keyphrases, with counts pooled over the papers.
 */
export function scoreAuthorWords(tops: readonly number[]): Accuracy[] {
  const options = ['--method', 'topic-centrality', '--top', String(Math.max(...tops)), '--format', 'jsonl'];
  const rows = keygist(['keywords', keyphraseFile(SET), ...options])
    .trim()
    .split('\n');
  const lists = rows.map((row) => (JSON.parse(row) as { keywords: { text: string }[] }).keywords);
  const records = readCorpus<KeyphraseRecord>(`keyphrases/${SET}`);
  return tops.map((top) => {
    const counts = { correct: 0, extracted: 0, assigned: 0 };
    records.forEach(({ authorKeyphrases = [] }, at) => {
      const assigned = new Set(authorKeyphrases.flatMap((phrase) => phrase.split(' ')));
      const extracted = new Set(lists[at].slice(0, top).map(({ text }) => porterStem(text.toLowerCase())));
      counts.correct += [...extracted].filter((stem) => assigned.has(stem)).length;
      counts.extracted += extracted.size;
      counts.assigned += assigned.size;
    });
    return accuracy(counts.correct, counts.extracted, counts.assigned);
  });
}
