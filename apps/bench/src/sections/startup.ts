import { writeFileSync } from 'node:fs';
import { type KeyphraseRecord, readCorpus } from '@keygist/corpora';
import { milliseconds, show, timesAsLong } from '../figures.js';
import { inTurns, keygist, timeBareProcess } from '../measure.js';
import { scratchPath } from '../scratch.js';
import { markdownTable, type Run } from '../section.js';
import { MOST_START_UP_RATIO } from '../targets.js';

const ROUNDS = 21;
const JOBS = ['keywords', 'summarize'];

export function startup({ verdicts, publish }: Run): string {
  const path = scratchPath('abstract.txt');
  writeFileSync(path, readCorpus<KeyphraseRecord>('keyphrases/semeval2017-test')[0].text);
  const commands = [['-e', '0'], ...JOBS.map((job) => [keygist, job, path])];
  const [node, ...ours] = inTurns(
    ROUNDS,
    commands.map((args) => () => timeBareProcess(args)),
  );
  publish(
    `The command answers for one abstract in ${show(milliseconds(ours[0]))} ms, where bare Node starts in ${show(milliseconds(node))} ms.`,
  );
  const rows = JOBS.map((job, at) => {
    const what = `start-up of keygist ${job}`;
    const timing = verdicts.ran(what, ours[at]);
    const ratio = verdicts.atMost(`${what} against node -e 0`, timesAsLong(timing, node), MOST_START_UP_RATIO);
    return [`\`keygist ${job}\``, show(milliseconds(timing)), ratio, `at most ${MOST_START_UP_RATIO}`];
  });
  const header = ['command', 'ms', 'times as long', 'target'];
  return markdownTable(header, [['`node -e 0`', show(milliseconds(node)), '', ''], ...rows]);
}
