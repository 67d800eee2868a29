import { statSync } from 'node:fs';
import { rate, show, showMemory, timesAsLong } from '../figures.js';
import { keygist, lastOutput, timeProcess } from '../measure.js';
import { markdownTable, type Run } from '../section.js';
import { LEAST_TWO_JOBS_RATIO } from '../targets.js';
import { allTestTexts, writeTexts } from '../texts.js';

/** Each thread warms up by itself, which weighs on the smaller collection. The target is for the larger. */
const COPIES = [4, 24];

function compare({ verdicts }: Run, copies: number): (string | number)[] {
  const texts = allTestTexts();
  const { path, words } = writeTexts('collection', Array.from({ length: copies }, () => texts).flat());
  const [one, two] = ['1', '2'].map((count) => {
    const timing = timeProcess([keygist, 'keywords', path, '--format', 'jsonl', '--jobs', count]);
    return { ...verdicts.ran(`--jobs ${count}`, timing), output: lastOutput() };
  });
  if (!one.output.equals(two.output)) verdicts.misses.push('--jobs 2 and --jobs 1 print different results');
  const ratio = timesAsLong(one, two);
  const judged = copies === COPIES.at(-1);
  return [
    Math.round(statSync(path).size / 1e6),
    ...[one, two].map((timing) => `${show(rate(words / 1000, timing))} (${showMemory(timing)})`),
    judged ? verdicts.atLeast('--jobs 2 against --jobs 1', ratio, LEAST_TWO_JOBS_RATIO) : show(ratio),
    judged ? `at least ${LEAST_TWO_JOBS_RATIO}` : '',
  ];
}

export function jobs(run: Run): string {
  const rows = COPIES.map((copies) => compare(run, copies));
  return markdownTable(['MB of input', '`--jobs 1`', '`--jobs 2`', 'times as fast', 'target'], rows, 0);
}
