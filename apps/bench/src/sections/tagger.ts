import { milliseconds, rate, show, timesAsLong } from '../figures.js';
import { median, probe, steady, timePass, timeProbe, type Timing } from '../measure.js';
import { markdownTable, type Run } from '../section.js';
import { LEAST_TAGGER_RATIO, MOST_TAGGER_LOAD_MILLISECONDS } from '../targets.js';
import { sampleOf } from '../texts.js';

const LOADS = 5;

export function tagger({ verdicts, publish }: Run): string {
  const [warmUp, timed] = [sampleOf('news', 'train'), sampleOf('news', 'test')];
  const measure = (subject: string): { tagging: Timing; loading: Timing } => {
    const tagging = steady(() => timePass({ subject, warmUp: warmUp.path, timed: timed.path }));
    const loading = median(Array.from({ length: LOADS }, () => timeProbe([probe('load.js'), subject])));
    return { tagging: verdicts.ran(subject, tagging), loading: verdicts.ran(`loading ${subject}`, loading) };
  };
  const [ours, peer] = [measure('tagger-en'), measure('en-pos')];
  publish(`The English tagger is ${show(timesAsLong(peer.tagging, ours.tagging))} times as fast as en-pos.`);
  const ratio = verdicts.atLeast(
    'tagger-en against en-pos',
    timesAsLong(peer.tagging, ours.tagging),
    LEAST_TAGGER_RATIO,
  );
  const load = verdicts.atMost('loading tagger-en, ms', milliseconds(ours.loading), MOST_TAGGER_LOAD_MILLISECONDS);
  return markdownTable(
    ['', '`@keygist/tagger-en`', 'en-pos', 'target'],
    [
      ['words a second', show(rate(timed.words, ours.tagging)), show(rate(timed.words, peer.tagging)), ''],
      ['times as fast', ratio, '', `at least ${LEAST_TAGGER_RATIO}`],
      ['ms to load', load, show(milliseconds(peer.loading)), `at most ${MOST_TAGGER_LOAD_MILLISECONDS}`],
    ],
  );
}
