import { statSync } from 'node:fs';
import { rate, show, showMemory, timesAsLong } from '../figures.js';
import { inTurns, keygist, lastOutput, timeProcess } from '../measure.js';
import { markdownTable, type Run } from '../section.js';
import { LEAST_TWO_JOBS_RATIO, MOST_DEFAULT_JOBS_RATIO } from '../targets.js';
import { allTestTexts, sampleOf, writeTexts } from '../texts.js';

/** Each thread warms up by itself, which weighs on the smaller collection. The target is for the larger. */
const COPIES = [4, 24];
const ROUNDS = 7;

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

/** A worker that starts as a short run ends only holds it up. */
function judgeDefault({ verdicts }: Run): string {
  const command = [keygist, 'keywords', sampleOf('news', 'test').path, '--format', 'jsonl'];
  const measures = [command, [...command, '--jobs', '1']].map((args) => () => timeProcess(args));
  const [usual, one] = inTurns(ROUNDS, measures);
  const ratio = verdicts.atMost('a short run with no --jobs', timesAsLong(usual, one), MOST_DEFAULT_JOBS_RATIO);
  return `With no \`--jobs\`, the news takes ${ratio} times as long as with one (at most ${MOST_DEFAULT_JOBS_RATIO}).`;
}

export function jobs(run: Run): string {
  const rows = COPIES.map((copies) => compare(run, copies));
  const table = markdownTable(['MB of input', '`--jobs 1`', '`--jobs 2`', 'times as fast', 'target'], rows, 0);
  return `${table}\n\n${judgeDefault(run)}`;
}
