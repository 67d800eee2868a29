// Prints the tables of docs/accuracy.md on the unsupervised keyword methods and their papers.
import { extractors } from '@keygist/all';
import { scoreAuthorWords } from './author-words.js';
import { evaluate, keyphraseFile, paperSetUp, SETS } from './command.js';
import { markdownTable, percent } from '../../scripts/tables.js';

const TEST_SETS = ['inspec', 'semeval2017', 'semeval2010', 'kpcrowd', 'kdd', 'wikinews-fr', 'broadcast-pt'];

/** Each row's method and options, then the F that Pay, Lucci and Cox (2019) print for sets I, II and III. */
const PAPER_ROWS: readonly (readonly [name: string, method: string, options: string[], published: number[]])[] = [
  ['ensemble, mean', 'ensemble', [], [48.7, 46.7, 46.9]],
  ['ensemble, median', 'ensemble', ['--threshold', 'median'], [48.0, 45.7, 46.1]],
  ['TAKE, mean', 'take', ['--threshold', 'mean'], [40.4, 39.1, 40.1]],
  ['TAKE, median', 'take', [], [45.6, 42.9, 44.2]],
  ['RAKE', 'rake', [], [32.1, 30.6, 30.9]],
  ['TextRank', 'textrank', [], [36.2, 36.8, 34.7]],
];

/** Ravinuthala and Chinnam's Table 7: F by the number of words. */
const TABLE_7 = { 5: 32.6, 10: 26.3, 15: 23.5 };

function methodsTable(): string {
  const methods = [...extractors.keys()].filter((name) => name !== 'learned');
  const scores = TEST_SETS.map((set) => evaluate(keyphraseFile(`${set}-test`), methods));
  return markdownTable(
    ['method', ...TEST_SETS],
    methods.map((name) => [`\`${name}\``, ...scores.map((set) => percent(set[name].f1At[10]))]),
  );
}

function ensemblePaperTable(): string {
  const rows = PAPER_ROWS.map(([name, method, options, published]) => {
    const cells = Object.values(SETS).map((set, column) => {
      const ours = [paperSetUp(), []].map((setUp) => evaluate(keyphraseFile(set), [method], [...setUp, ...options]));
      return [published[column].toFixed(1), ...ours.map((scores) => percent(scores[method].f))].join('/');
    });
    return [name, ...cells];
  });
  return markdownTable(['method', ...Object.keys(SETS)], rows);
}

function authorWordsTable(): string {
  const ours = scoreAuthorWords(Object.keys(TABLE_7).map(Number));
  return markdownTable(
    ['words', ...Object.keys(TABLE_7)],
    [
      ['paper', ...Object.values(TABLE_7)],
      ['keygist', ...ours.map(({ f }) => percent(f))],
    ],
  );
}

console.log([methodsTable(), ensemblePaperTable(), authorWordsTable()].join('\n\n'));
