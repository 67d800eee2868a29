import { rate, show, timesAsLong } from '../figures.js';
import { inTurns, timeWhole } from '../measure.js';
import { markdownTable, type Run } from '../section.js';
import { WHOLE_RIVALRIES } from '../targets.js';
import { firstWords, sampleOf, SIZES, writeTexts } from '../texts.js';

const ROUNDS = 3;
const LARGE_WORDS = 1_000_000;

/** A cold process from start to exit, which is what a user of the command waits for. */
export function whole({ methods, verdicts, publish }: Run): string {
  const mixed = firstWords(
    [...SIZES.abstracts('test'), ...SIZES.news('test'), ...SIZES.papers('test'), ...SIZES.news('train')],
    LARGE_WORDS,
  );
  const inputs = [
    { name: 'abstracts', target: 'small', ...sampleOf('abstracts', 'test') },
    { name: 'news', target: 'small', ...sampleOf('news', 'test') },
    { name: 'a million words', target: 'large', ...writeTexts('million', mixed) },
  ] as const;
  const rivalries = WHOLE_RIVALRIES.filter(({ ours }) => methods.includes(ours));
  const subjects = [...new Set(rivalries.flatMap(({ ours, peer }) => [ours, peer]))];
  const timings = inputs.map(({ name, path }) => {
    const measures = subjects.map((subject) => () => verdicts.ran(`${subject} on ${name}`, timeWhole(subject, path)));
    return Object.fromEntries(inTurns(ROUNDS, measures).map((timing, at) => [subjects[at], timing]));
  });
  const table = (judged: boolean): string => {
    const rows = rivalries.map(({ ours, peer, ...targets }) => {
      const cells = inputs.map(({ name, target }, at) => {
        const ratio = timesAsLong(timings[at][peer], timings[at][ours]);
        const least = judged && targets[target];
        return least ? verdicts.atLeast(`a run of ${ours} against ${peer} on ${name}`, ratio, least) : show(ratio);
      });
      return [ours, peer, ...cells, show(rate(inputs[2].words, timings[2][ours]))];
    });
    return markdownTable(['times as fast', 'as', ...inputs.map(({ name }) => name), 'words a second'], rows, 2);
  };
  publish(table(false));
  return table(true);
}
