import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { dataPath } from '@keygist/corpora';
import { type Figure, show, timesAsLong } from '../figures.js';
import { inTurns, keygist, timeProcess } from '../measure.js';
import { WRITERS } from '../reader-files.js';
import { scratchPath } from '../scratch.js';
import { markdownTable, type Run } from '../section.js';
import { LEAST_TWO_JOBS_FOLDER_RATIO, MOST_FOLDER_RATIO } from '../targets.js';
import { SIZES } from '../texts.js';

const SMALL_FILES = 9400;
const ROUNDS = 3;
const PDF_COPIES = 3;
const PAGE_COPIES = 8;

function repeated<Item>(items: readonly Item[], count: number): Item[] {
  return Array.from({ length: count }, (_, at) => items[at % items.length]);
}

function writePages(): string {
  const [source, folder] = [dataPath('pages/html'), scratchPath('pages')];
  const pages = readdirSync(source).map((name) => gunzipSync(readFileSync(join(source, name))));
  mkdirSync(folder);
  repeated(pages, PAGE_COPIES * pages.length).forEach((page, at) => writeFileSync(join(folder, `${at}.html`), page));
  return folder;
}

export async function folders({ verdicts, publish }: Run): Promise<string> {
  const compare = (...runs: [path: string, jobs: string][]): Figure => {
    const measures = runs.map(([path, jobs]) => () => {
      return verdicts.ran(
        `--jobs ${jobs} on ${basename(path)}`,
        timeProcess([keygist, 'keywords', path, '--format', 'jsonl', '--jobs', jobs]),
      );
    });
    const [one, other] = inTurns(ROUNDS, measures);
    return timesAsLong(one, other);
  };
  const onTwoCores = (path: string): Figure => compare([path, '1'], [path, '2']);

  const texts = repeated([...SIZES.abstracts('train'), ...SIZES.abstracts('test')], SMALL_FILES);
  const small = compare([await WRITERS.text('small', texts), '1'], [await WRITERS.jsonl('small', texts), '1']);
  const papers = SIZES.papers('test');
  const pdfs = onTwoCores(await WRITERS.pdf('papers', repeated(papers, PDF_COPIES * papers.length)));
  const pages = onTwoCores(writePages());
  publish(
    `A folder of ${SMALL_FILES.toLocaleString('en')} abstracts takes ${show(small)} times as long as one JSONL file of them. ` +
      `Two jobs are ${show(pdfs)} times as fast as one on PDFs, and ${show(pages)} times on web pages.`,
  );
  const least = LEAST_TWO_JOBS_FOLDER_RATIO;
  return markdownTable(
    ['', 'ratio', 'target'],
    [
      [
        'small files against JSONL',
        verdicts.atMost('small files', small, MOST_FOLDER_RATIO),
        `at most ${MOST_FOLDER_RATIO}`,
      ],
      ['PDFs on two cores', verdicts.atLeast('PDFs on two cores', pdfs, least), `at least ${least}`],
      ['web pages on two cores', verdicts.atLeast('web pages on two cores', pages, least), `at least ${least}`],
    ],
  );
}
