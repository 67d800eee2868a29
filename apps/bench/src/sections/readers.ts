import { rate, show, showMemory } from '../figures.js';
import { probe, steady, timeProbe } from '../measure.js';
import { WRITERS } from '../reader-files.js';
import { markdownTable, type Run } from '../section.js';
import { countWords, SIZES } from '../texts.js';

export async function readers({ verdicts }: Run): Promise<string> {
  const [train, test] = [SIZES.news('train'), SIZES.news('test')];
  const words = countWords(test);
  const rows: string[][] = [];
  for (const [format, write] of Object.entries(WRITERS)) {
    const args = [probe('read.js'), await write('warm-up', train), await write('timed', test), String(words)];
    const timing = steady(() => timeProbe(args));
    verdicts.ran(`reading ${format}`, timing);
    rows.push([format, show(rate(words / 1000, timing)), show(rate(test.length, timing)), showMemory(timing)]);
  }
  return markdownTable(['format', 'thousand words a second', 'articles a second', 'peak MB'], rows);
}
