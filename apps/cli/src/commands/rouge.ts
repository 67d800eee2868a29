import { type CorpusOptions, type MetricName, rouge, rougeCorpus, type Score } from '@keygist/rouge';
import { defineCommand } from '../command.js';
import { badUsage } from '../errors.js';
import { list, number, text, toggle, type Values } from '../flags.js';
import { INPUT_FLAGS, pathsOf, readWords } from '../input.js';
import { readLinePairs, readPair, readRecordPairs, readStems } from '../pairs.js';
import { figureTable, percent, report, REPORT_FLAGS } from '../report.js';

const FIGURES = ['precision', 'recall', 'f'] as const;
const HEADER = ['metric', 'precision', 'recall', 'F'];

const FLAGS = {
  lines: toggle('take each line for a summary, with the files in step'),
  sentenceSeparator: text('TEXT', 'what stands for a line break between sentences, such as <n>'),
  metrics: list('NAME', 'rouge1 to rouge9, rougeL, rougeLsum, rougeW, rougeS4, rougeSU4… (default: 1, 2, L and Lsum)'),
  preset: text('NAME', 'default for any script, google for rouge-score, or perl for ROUGE-1.5.5'),
  stem: toggle("apply Porter's English stemmer"),
  stemExceptions: text('FILE', "a word and its stem on each line, in place of Porter's"),
  stopwords: text('FILE', 'drop these words'),
  wordLimit: number('N', 'score only the first N words of each text'),
  multiReference: text('NAME', 'with several references: best-f, best-recall or pooled'),
  beta: number('B', 'how many times as much recall counts as precision in F (default: 1)'),
  weight: number('W', "ROUGE-W's exponent (default: 1.2)"),
  resamples: number('N', "resamples for a corpus's intervals (default: 1000)"),
  confidence: number('C', 'the share that an interval holds (default: 0.95)'),
  seed: number('N', 'the seed for resampling (default: 0)'),
  ...REPORT_FLAGS,
  encoding: INPUT_FLAGS.encoding,
};

type RougeValues = Values<typeof FLAGS>;

async function readOptions(values: RougeValues): Promise<CorpusOptions> {
  const { metrics, preset, stem, wordLimit, multiReference, beta, weight, resamples, confidence, seed } = values;
  if (values.stemExceptions && !stem) throw badUsage('--stem-exceptions applies only to stemming. Add --stem.');
  const stopwords = await readWords(values.stopwords, values.encoding);
  const stemExceptions = await readStems(values.stemExceptions, values.encoding);
  const scoring = { metrics, preset, stem, stemExceptions, stopwords, wordLimit, multiReference, beta, weight };
  const options = { ...scoring, resamples, confidence, seed } as CorpusOptions;
  // Scoring no pairs checks every option before any input is read.
  rougeCorpus([], options);
  return options;
}

async function scorePair(paths: string[], options: CorpusOptions, values: RougeValues): Promise<void> {
  const { resamples, confidence, seed, ...scoring } = options;
  if ((resamples ?? confidence ?? seed) !== undefined) {
    throw badUsage('--resamples, --confidence and --seed are for a corpus. Add --lines, or give one file of records.');
  }
  const { candidate, references } = await readPair(paths, values);
  const scores = rouge(candidate, references, scoring);
  const rows = Object.entries<Score>(scores).map(([name, score]) => [
    name,
    ...FIGURES.map((figure) => percent(score[figure], 2)),
  ]);
  await report(values, figureTable(HEADER, rows), scores);
}

async function scoreCorpus(paths: string[], options: CorpusOptions, values: RougeValues): Promise<void> {
  const pairs = await (paths.length === 1 ? readRecordPairs(paths[0], values) : readLinePairs(paths, values));
  const scores = rougeCorpus(pairs, options);
  const cell = (name: MetricName, figure: keyof Score): string => {
    const [mean, low, high] = [scores.mean, scores.low, scores.high].map((all) => percent(all[name][figure], 2));
    return `${mean} (${low}-${high})`;
  };
  const names = Object.keys(scores.mean) as MetricName[];
  const rows = names.map((name) => [name, ...FIGURES.map((figure) => cell(name, figure))]);
  const confidence = Number(percent(options.confidence ?? 0.95, 4));
  const heading = `Means of ${scores.count} ${scores.count === 1 ? 'pair' : 'pairs'}, with ${confidence}% intervals`;
  await report(values, `${heading}\n${figureTable(HEADER, rows)}`, scores);
}

export const command = defineCommand({
  usage: ['CANDIDATE REFERENCE…', 'CANDIDATES REFERENCES… --lines', 'PAIRS'],
  about:
    'Scores a summary against one or more references, each a text file with a sentence a line. With --lines, or ' +
    'with one file of JSONL records such as {"candidate": "…", "references": ["…"]}, it scores a corpus and gives ' +
    'means with bootstrap intervals. A file named - is standard input.',
  flags: FLAGS,
  examples: ['summary.txt reference.txt --stem', 'system.txt gold.txt --lines --preset google', 'pairs.jsonl'],
  async run(values, operands) {
    const paths = pathsOf(operands);
    if (values.lines && paths.length === 1) throw badUsage('--lines needs a file of candidates and one of references.');
    const score = values.lines || paths.length === 1 ? scoreCorpus : scorePair;
    await score(paths, await readOptions(values), values);
  },
});
