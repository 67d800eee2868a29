import { readCorpus, type SummaryRecord } from '@keygist/corpora';
import { rate, show, showMemory, timesAsLong } from '../figures.js';
import { steady, timePass } from '../measure.js';
import { markdownTable, type Run } from '../section.js';
import { LEAST_ROUGE_RATIO } from '../targets.js';
import { groupsOf, roughSentences, type Split, writeRecords } from '../texts.js';

const PAIRS = 4000;
const CANDIDATE_SENTENCES = 3;

function writePairs(split: Split): string {
  const pairs = readCorpus<SummaryRecord>(`summaries/cnn-${split}`).flatMap(({ text, summaries: [reference] }) =>
    groupsOf(roughSentences(text), CANDIDATE_SENTENCES).map((group) => ({ text: group.join('\n'), reference })),
  );
  if (pairs.length < PAIRS) throw new Error(`cnn-${split} gives only ${pairs.length} of ${PAIRS} pairs.`);
  return writeRecords(`pairs ${split}`, pairs.slice(0, PAIRS));
}

export function rouge({ verdicts, publish }: Run): string {
  const [warmUp, timed] = [writePairs('train'), writePairs('test')];
  const [ours, peer] = ['rouge', 'js-rouge'].map((subject) => {
    const timing = steady(() => timePass({ subject, warmUp, timed }));
    return verdicts.ran(subject, timing);
  });
  publish(`The ROUGE scorer is ${show(timesAsLong(peer, ours))} times as fast as js-rouge.`);
  const ratio = verdicts.atLeast('rouge against js-rouge', timesAsLong(peer, ours), LEAST_ROUGE_RATIO);
  return markdownTable(
    ['', '`@keygist/rouge`', 'js-rouge', 'target'],
    [
      ['pairs a second', show(rate(PAIRS, ours)), show(rate(PAIRS, peer)), ''],
      ['times as fast', ratio, '', `at least ${LEAST_ROUGE_RATIO}`],
      ['peak MB', showMemory(ours), showMemory(peer), ''],
    ],
  );
}
