import { rate, show, showMemory, timesAsLong } from '../figures.js';
import { keygist, lastOutput, timeProcess } from '../measure.js';
import { markdownTable, type Run } from '../section.js';
import { LEAST_TWO_JOBS_RATIO } from '../targets.js';
import { allTestTexts, writeTexts } from '../texts.js';

const COPIES = 6;

export function jobs({ verdicts }: Run): string {
  const texts = allTestTexts();
  const { path, words } = writeTexts('collection', Array.from({ length: COPIES }, () => texts).flat());
  const [one, two] = ['1', '2'].map((count) => {
    const timing = timeProcess([keygist, 'keywords', path, '--format', 'jsonl', '--jobs', count]);
    return { ...verdicts.ran(`--jobs ${count}`, timing), output: lastOutput() };
  });
  if (!one.output.equals(two.output)) verdicts.misses.push('--jobs 2 and --jobs 1 print different results');
  const ratio = verdicts.atLeast('--jobs 2 against --jobs 1', timesAsLong(one, two), LEAST_TWO_JOBS_RATIO);
  return markdownTable(
    ['', '`--jobs 1`', '`--jobs 2`', 'target'],
    [
      ['words a second', show(rate(words, one)), show(rate(words, two)), ''],
      ['times as fast', '', ratio, `at least ${LEAST_TWO_JOBS_RATIO}`],
      ['peak MB', showMemory(one), showMemory(two), ''],
    ],
  );
}
