import { rate, rounded, show, showMemory, timesAsLong } from '../figures.js';
import { LIMIT, steady, timePass, timeWhole, type Timing } from '../measure.js';
import { markdownTable, type Run } from '../section.js';
import { FLOOR, RIVALRIES } from '../targets.js';
import { sampleOf, type Size, SIZES } from '../texts.js';

type Timings = Record<string, Record<Size, Timing>>;

const sizes = Object.keys(SIZES) as Size[];

function rivalriesOf({ methods }: Run): typeof RIVALRIES {
  return RIVALRIES.filter(({ ours }) => methods.includes(ours));
}

/** Times the chosen methods and their peers on each size. */
function timeAll(run: Run, way: string, time: (subject: string, size: Size) => Timing): Timings {
  const subjects = new Set([...run.methods, ...rivalriesOf(run).map(({ peer }) => peer)]);
  const timeSizes = (subject: string): Record<string, Timing> =>
    Object.fromEntries(
      sizes.map((size) => [size, run.verdicts.ran(`${subject} (${way}) on ${size}`, time(subject, size))]),
    );
  return Object.fromEntries([...subjects].map((subject) => [subject, timeSizes(subject)]));
}

function speedTable(timings: Timings): string {
  const cell = (size: Size, timing: Timing): string => {
    if (timing.failure) return 'failed';
    const speed = show(rate(sampleOf(size, 'test').words / 1000, timing));
    return `${speed} (${timing.cutOff ? 'cut off' : showMemory(timing)})`;
  };
  const rows = Object.entries(timings).map(([subject, row]) => [
    subject,
    ...sizes.map((size) => cell(size, row[size])),
  ]);
  return markdownTable(['thousand words a second (peak MB)', ...sizes], rows);
}

function tableIfAny(header: string[], rows: (string | number)[][], labels?: number): string[] {
  return rows.length > 0 ? [markdownTable(header, rows, labels)] : [];
}

function ratioTable(run: Run, timings: Timings): string[] {
  const ratios = rivalriesOf(run).map(({ ours, peer }) => [
    ours,
    peer,
    ...sizes.map((size) => show(timesAsLong(timings[peer][size], timings[ours][size]))),
  ]);
  return tableIfAny(['times as fast', 'as', ...sizes], ratios, 2);
}

export function library(run: Run): string {
  const { methods, verdicts } = run;
  const timings = timeAll(run, 'library', (subject, size) => {
    const warmUp = sampleOf(size === 'book' ? 'papers' : size, 'train').path;
    return steady(() => timePass({ subject, warmUp, timed: sampleOf(size, 'test').path }));
  });
  run.publish(ratioTable(run, timings).join());
  const ratios = rivalriesOf(run).map(({ ours, peer, least }) => {
    const judge = (size: Size): string =>
      verdicts.atLeast(
        `${ours} against ${peer} on ${size}`,
        timesAsLong(timings[peer][size], timings[ours][size]),
        least,
      );
    return [ours, peer, least, ...sizes.map(judge)];
  });
  const floors = FLOOR.subjects
    .filter((subject) => methods.includes(subject))
    .map((subject) => {
      const judge = (size: Size): string => {
        const speed = rate(sampleOf(size, 'test').words, timings[subject][size]);
        return verdicts.atLeast(`${subject} on ${size}, words a second`, speed, FLOOR.least);
      };
      return [subject, rounded(FLOOR.least), ...FLOOR.sizes.map(judge)];
    });
  return [
    ...tableIfAny(['times as fast', 'as', 'target', ...sizes], ratios, 2),
    ...tableIfAny(['words a second', 'target', ...FLOOR.sizes], floors),
    speedTable(timings),
  ].join('\n\n');
}

export function cli(run: Run): string {
  const timings = timeAll(run, 'command line', (subject, size) =>
    timeWhole(subject, sampleOf(size, 'test').path, LIMIT),
  );
  return [...ratioTable(run, timings), speedTable(timings)].join('\n\n');
}
