import { rounded, show } from '../figures.js';
import { keygist, lastOutput, probe, timeProcess } from '../measure.js';
import { markdownTable, type Run } from '../section.js';
import { MOST_MEMORY_RATIO } from '../targets.js';
import { SIZES, writeRecords } from '../texts.js';

const DOCUMENTS = 1_000_000;
const EARLY_SHARE = 0.25;
const WORDS = 6;

/** A word for each number, so that no cache of words can stay small by luck. */
function madeUpWord(number: number): string {
  return `zo${String(number).replace(/\d/g, (digit) => 'abcdefghik'[Number(digit)])}`;
}

function writeShortDocuments(count: number): string {
  const openings = SIZES['one line']('test').map((line) => line.split(' ', WORDS).join(' '));
  const documents = Array.from({ length: count }, (_, at) => ({
    text: `${openings[at % openings.length]} ${madeUpWord(at)}.`,
  }));
  return writeRecords(`short ${count}`, documents);
}

export function memory({ verdicts }: Run): string {
  const [early, all] = [EARLY_SHARE * DOCUMENTS, DOCUMENTS].map(writeShortDocuments);
  const row = (what: string, [before, after]: number[]): string[] => {
    const ratio = verdicts.atMost(
      `memory over a million documents, ${what}`,
      { value: after / before },
      MOST_MEMORY_RATIO,
    );
    return [what, show({ value: before }), show({ value: after }), ratio];
  };

  const held = (job: string): number[] => {
    const { failure, cutOff } = verdicts.ran(job, timeProcess(['--expose-gc', probe('retain.js'), job, all]));
    if (failure || cutOff) return [NaN, NaN];
    const samples = JSON.parse(lastOutput().toString()) as number[];
    return [samples.slice(0, EARLY_SHARE * samples.length), samples].map((bytes) => Math.max(...bytes) / 1e6);
  };
  const peaks = [early, all].map((path) => {
    const timing = timeProcess([keygist, 'keywords', path, '--method', 'rake', '--format', 'jsonl', '--jobs', '1']);
    return verdicts.ran('keygist keywords on short documents', timing).megabytes;
  });

  const counts = [EARLY_SHARE, 1].map((share) => `MB by ${rounded(share * DOCUMENTS)}`);
  return markdownTable(
    ['', ...counts, `times as much (at most ${MOST_MEMORY_RATIO})`],
    [
      row('`keywords()`, held', held('keywords')),
      row('`summarize()`, held', held('summarize')),
      row('`keygist keywords --method rake`, peak', peaks),
    ],
  );
}
