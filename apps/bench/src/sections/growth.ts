import { milliseconds, show, showMemory, timesAsLong } from '../figures.js';
import { timePass } from '../measure.js';
import { markdownTable, type Run } from '../section.js';
import { MOST_TENFOLD_RATIO } from '../targets.js';
import { allTestTexts, SIZES, writeTexts } from '../texts.js';

const LARGE_CHARACTERS = 10_000_000;
const WARM_UP_PAPERS = 25;
const LIMIT = 30;
const NODE_FLAGS = ['--max-old-space-size=1024'];

const FORMS = {
  'as written': (text: string): string => text,
  'without punctuation': (text: string): string => text.replace(/[^\p{L}\p{N}]+/gu, ' '),
};

/** The small document takes every tenth text of the large one, so that both have the same mix of genres. */
function writeDocuments(form: string, rewrite: (text: string) => string): Record<'warmUp' | 'small' | 'large', string> {
  const texts = allTestTexts();
  const join = (parts: string[], length: number): string[] => {
    const text = rewrite(parts.join('\n\n'));
    if (text.length < length) throw new Error(`The test files give only ${text.length} of ${length} characters.`);
    return [text.slice(0, length)];
  };
  const tenth = texts.filter((_, at) => at % 10 === 0);
  return {
    warmUp: writeTexts(`warm-up ${form}`, SIZES.papers('train').slice(0, WARM_UP_PAPERS).map(rewrite)).path,
    small: writeTexts(`small ${form}`, join(tenth, LARGE_CHARACTERS / 10)).path,
    large: writeTexts(`large ${form}`, join(texts, LARGE_CHARACTERS)).path,
  };
}

export function growth({ methods, verdicts }: Run): string {
  const tables = Object.entries(FORMS).map(([form, rewrite]) => {
    const { warmUp, ...documents } = writeDocuments(form, rewrite);
    const rows = methods.map((subject) => {
      const [small, large] = Object.entries(documents).map(([size, timed]) => {
        const timing = timePass({ subject, warmUp, timed, limit: LIMIT, nodeFlags: NODE_FLAGS });
        return verdicts.ran(`${subject} on the ${size} document ${form}`, timing);
      });
      const ratio = verdicts.atMost(`growth of ${subject} ${form}`, timesAsLong(large, small), MOST_TENFOLD_RATIO);
      return [subject, show(milliseconds(small)), show(milliseconds(large)), ratio, showMemory(large)];
    });
    const header = [form, 'ms for 1 MB', 'ms for 10 MB', `times as long (at most ${MOST_TENFOLD_RATIO})`, 'peak MB'];
    return markdownTable(header, rows);
  });
  return tables.join('\n\n');
}
