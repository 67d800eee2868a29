import { readCorpus } from '@keygist/corpora';
import { milliseconds, show, showMemory, timesAsLong } from '../figures.js';
import { inTurns, keygist, timeProcess, type Timing } from '../measure.js';
import { markdownTable, type Run } from '../section.js';
import { allTestTexts, roughSentences, writeRecords, writeTexts } from '../texts.js';

const MOST_COLLECTION_RATIO = 2.2;
const SHORT_TEXTS = 1_000_000;
const MOST_TOPICS_SECONDS = 60;
const MOST_TOPICS_MEGABYTES = 1000;
const ROUNDS = 3;

type Row = [what: string, figure: string, target: string];

function time({ verdicts }: Run, command: string, path: string, ...flags: string[]): Timing {
  const timing = timeProcess([keygist, command, path, '--format', 'jsonl', '--jobs', '1', ...flags]);
  return verdicts.ran([command, ...flags].join(' '), timing);
}

function againstPlain(run: Run, command: string, path: string): Row {
  const what = `\`${command} --collection\`, in times the plain run`;
  const [plain, weighed] = inTurns(ROUNDS, [
    () => time(run, command, path),
    () => time(run, command, path, '--collection'),
  ]);
  return [
    what,
    run.verdicts.atMost(what, timesAsLong(weighed, plain), MOST_COLLECTION_RATIO),
    `at most ${MOST_COLLECTION_RATIO}`,
  ];
}

/** Bank questions, each with a few words of other text, so that hardly two are the same. */
function shortTexts(): string {
  const questions = readCorpus<{ group: string; text: string }>('collections/banking77-train');
  const tails = allTestTexts()
    .flatMap(roughSentences)
    .map((sentence) => sentence.split(' ', 4).join(' '));
  const records = Array.from({ length: SHORT_TEXTS }, (_, at) => {
    const { group, text } = questions[at % questions.length];
    return { group, text: `${text} ${tails[at % tails.length]}` };
  });
  return writeRecords('short texts', records);
}

function topics(run: Run, path: string, ...flags: string[]): Row[] {
  const what = `\`${['topics', ...flags].join(' ')}\` on a million short texts`;
  const { seconds, megabytes, cutOff } = time(run, 'topics', path, ...flags);
  const bound = cutOff ? 'over' : undefined;
  return [
    [
      `${what}, in seconds`,
      run.verdicts.atMost(what, { value: seconds, bound }, MOST_TOPICS_SECONDS),
      `at most ${MOST_TOPICS_SECONDS}`,
    ],
    [
      'the same, in MB',
      run.verdicts.atMost(`${what}, MB`, { value: megabytes }, MOST_TOPICS_MEGABYTES),
      `at most ${MOST_TOPICS_MEGABYTES}`,
    ],
  ];
}

function together(run: Run): Row[] {
  const events = readCorpus<{ id: string; documents: string[] }>('collections/neus-train');
  const path = writeRecords(
    'events',
    events.flatMap(({ id, documents }) => documents.map((text) => ({ group: id, text }))),
  );
  const reports = events.flatMap(({ documents }) => documents).length.toLocaleString('en');
  return [['--together'], ['--group-by', 'group']].map((flags) => {
    const timing = time(run, 'summarize', path, ...flags);
    return [
      `\`summarize ${flags[0]}\` on ${reports} news reports, in ms (MB)`,
      `${show(milliseconds(timing))} (${showMemory(timing)})`,
      '',
    ];
  });
}

export function collections(run: Run): string {
  const { path } = writeTexts('collection', allTestTexts());
  const short = shortTexts();
  const rows = [
    againstPlain(run, 'keywords', path),
    againstPlain(run, 'summarize', path),
    ...topics(run, short),
    ...topics(run, short, '--group-by', 'group'),
    ...together(run),
  ];
  run.publish(
    markdownTable(
      ['on one thread', 'measured'],
      rows.map((row) => row.slice(0, 2)),
    ),
  );
  return markdownTable(['on one thread', 'measured', 'target'], rows);
}
