import { explain, extractors } from '@keygist/all';
import { dataPath, type KeyphraseRecord, readCorpus, type TaggingRecord } from '@keygist/corpora';
import { readFileSync } from 'node:fs';
import { evaluate, keyphraseFile, paperSetUp, SETS, trainOnInspec } from './command.js';
import { markdownTable, percent, rewriteBlock } from './markdown.js';
import { sentenceAccuracy } from './sentence-accuracy.js';

const TEST_SETS = ['inspec', 'semeval2017', 'semeval2010', 'kpcrowd', 'kdd', 'wikinews-fr', 'broadcast-pt'];

type Published = readonly [extracted: number, correct: number, f: number];

/** Each row's method and options, then what Pay, Lucci and Cox (2019) print for sets I, II and III in Tables 2 to 7. */
const PAPER_ROWS: readonly (readonly [name: string, method: string, options: string[], ...published: Published[]])[] = [
  ['Ensemble, mean', 'ensemble', [], [5353, 2501, 48.7], [5120, 2248, 46.7], [11203, 4918, 46.9]],
  [
    'Ensemble, median',
    'ensemble',
    ['--threshold', 'median'],
    [6523, 2746, 48.0],
    [6357, 2496, 45.7],
    [13835, 5450, 46.1],
  ],
  ['TAKE, mean', 'take', ['--threshold', 'mean'], [3279, 1653, 40.4], [3501, 1578, 39.1], [7509, 3464, 40.1]],
  ['TAKE, median', 'take', [], [5197, 2304, 45.6], [5291, 2114, 42.9], [11631, 4734, 44.2]],
  ['RAKE', 'rake', [], [7893, 2054, 32.1], [8124, 1942, 30.6], [16748, 4107, 30.9]],
  ['TextRank', 'textrank', [], [6784, 2116, 36.2], [6681, 2073, 36.8], [14631, 4237, 34.7]],
  ['TextRank, window 3', 'textrank', ['--window', '3'], [6715, 1897, 32.6]],
  ['TextRank, top third of the words', 'textrank', ['--selection', 'words']],
];

/** The paper's Table 1 as TextRank, RAKE, TAKE, ensemble. `?` is a cell that our copy of the paper does not show clearly. */
const TABLE_1 = {
  'successful software reuse program': 'EEEE',
  'software reuse program': 'NNNN',
  'software engineering literature': '???E',
  'software engineering': 'EEEE',
  'productivity improvements': 'ENEE',
  'significant productivity improvements': 'NENC',
  'optimization approach': 'ECCE',
  optimization: 'CCEE',
  approach: 'CCCE',
  'detailed action plans': 'ENNC',
  'action plans': 'NEEE',
  'optimized planning': 'CCCE',
  'reusable software components': 'EEEE',
  'adaptation costs': 'ECCE',
  'development costs': 'NNNN',
  'lower development': 'NCNC',
  development: 'CNCC',
  'project management based': 'NENC',
  'project management': 'NNCC',
  management: 'CNNN',
  simulation: 'CCNC',
  'program level': 'CEEE',
  'prescriptive model': 'EECE',
  'research papers related': 'NENC',
  'research papers': 'ENEE',
  organizational: 'ECNC',
};

function methodsTable(): string {
  const methods = [...extractors.keys()];
  const scores = TEST_SETS.map((set) => evaluate(keyphraseFile(`${set}-test`), methods));
  return markdownTable(
    ['method', ...TEST_SETS],
    methods.map((name) => [`\`${name}\``, ...scores.map((set) => percent(set[name].f1At[10]))]),
  );
}

function paperTable(): string {
  const rows = Object.entries(SETS).flatMap(([numeral, set], column) =>
    PAPER_ROWS.filter(([, , , ...published]) => column === 0 || published[column]).map(
      ([name, method, options, ...published]) => {
        const ours = evaluate(keyphraseFile(set), [method], [...paperSetUp(), ...options])[method];
        const [extracted = '', correct = '', f] = published[column] ?? [];
        const byDefault = evaluate(keyphraseFile(set), [method], options)[method];
        return [
          numeral,
          name,
          extracted,
          ours.extracted,
          correct,
          ours.correct,
          f?.toFixed(1) ?? '',
          percent(ours.f),
          percent(byDefault.f),
        ];
      },
    ),
  );
  const header = [
    'set',
    'method',
    'extracted, paper',
    'ours',
    'correct, paper',
    'ours',
    'F, paper',
    'ours',
    'ours with the defaults',
  ];
  return markdownTable(header, rows, 2);
}

function sampleTable(): string {
  const record = Object.values(SETS)
    .flatMap((set) => readCorpus<KeyphraseRecord>(`keyphrases/${set}`))
    .find(({ id }) => id === '1602');
  if (!record) throw new Error('Inspec record 1602 is missing.');
  const stopwords = readFileSync(dataPath('fox-stoplist.txt'), 'utf8').split('\n');
  const { phrases } = explain(record, { stopwords, tagger: 'en-pos' });
  const ours = new Map(
    phrases.map(({ text, status, votes }) => {
      const marks = votes.map((vote) => (vote ? (vote.extracted ? 'E' : 'C') : 'N'));
      return [text.toLowerCase(), marks.join('') + { extracted: 'E', candidate: 'C', pruned: 'N' }[status]];
    }),
  );
  const published = new Map(Object.entries(TABLE_1));
  const shown = new Set([...published.keys(), ...[...ours.keys()].filter((text) => ours.get(text)?.endsWith('E'))]);
  const assigned = new Set(record.keyphrases.map((phrase) => phrase.toLowerCase()));
  const spaced = (marks = ''): string => [...marks].join(' ');
  const rows = [...shown].map((text) => [
    assigned.has(text) ? `**${text}**` : text,
    spaced(published.get(text)),
    spaced(ours.get(text) ?? 'NNNN'),
  ]);
  return markdownTable(['phrase', 'paper', 'ours'], rows, 3);
}

function trainedTable(): string {
  const { scores, seconds } = trainOnInspec();
  const { extracted, correct, precision, recall, f } = scores;
  return markdownTable(
    ['extracted', 'correct', 'precision', 'recall', 'F', 'seconds to train'],
    [[extracted, correct, ...[precision, recall, f].map(percent), seconds.toFixed(0)]],
    0,
  );
}

function sentencesTable(): string {
  const { precision, recall, f } = sentenceAccuracy(readCorpus<TaggingRecord>('tagging/gum-test'));
  return markdownTable(['precision', 'recall', 'F'], [[precision, recall, f].map(percent)], 0);
}

rewriteBlock('docs/evaluation.md', 'methods', methodsTable());
rewriteBlock('docs/evaluation.md', 'trained', trainedTable());
rewriteBlock('docs/evaluation.md', 'sentences', sentencesTable());
rewriteBlock('docs/ensemble.md', 'inspec', paperTable());
rewriteBlock('docs/ensemble.md', 'sample', sampleTable());
