import { markdownTable, rewriteBlock } from '../../scripts/tables.js';
import { scoreSummaries, SUMMARY_SETS, type SummarySet } from './summary-scores.js';

const METHODS = ['lead', 'lexrank', 'learned'];

function figures(set: SummarySet, method: string): string {
  const { rouge1, rouge2 } = scoreSummaries(set, method);
  return `${rouge1.toFixed(1)}/${rouge2.toFixed(1)}`;
}

const rows = Object.entries(SUMMARY_SETS).map(([set, sentences]) => [
  `${set} (${sentences})`,
  ...METHODS.map((method) => figures(set as SummarySet, method)),
]);
const table = markdownTable(['set (sentences)', ...METHODS], rows);
console.log(table);
rewriteBlock('docs/accuracy.md', 'summaries', table);
