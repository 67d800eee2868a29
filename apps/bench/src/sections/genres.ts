import { readdirSync, statSync } from 'node:fs';
import { dataPath, readCorpus, type SummaryRecord } from '@keygist/corpora';
import { milliseconds, rate, show, showMemory } from '../figures.js';
import { keygist, probe, timeProbe, timeProcess } from '../measure.js';
import { WRITERS } from '../reader-files.js';
import { scratchPath } from '../scratch.js';
import { markdownTable, type Run } from '../section.js';
import { LEAST_SHARE_OF_ENGLISH_SPEED } from '../targets.js';
import { allTestTexts, groupsOf, SIZES, writeRecords, writeTexts } from '../texts.js';

const TEXT_SENTENCES = 20;
/** The smallest treebank has twice this many bytes. Every language learns its words from so many, and is timed on as many. */
const HALF_BYTES = 48_000;
const BOOK_CHARACTERS = 10_000_000;

function bytesASecond(language: string, sentences: readonly string[]): number {
  const halves = [0, 1].map((half) => {
    const texts = groupsOf(sentences, TEXT_SENTENCES).flatMap((group, at) => (at % 2 === half ? group.join(' ') : []));
    let bytes = 0;
    const taken = texts.filter((text) => bytes < HALF_BYTES && (bytes += Buffer.byteLength(text)));
    return {
      bytes,
      path: writeRecords(
        `half-${half}`,
        taken.map((text) => ({ text, language })),
      ),
    };
  });
  return rate(halves[1].bytes, timeProbe([probe('language.js'), ...halves.map(({ path }) => path)])).value;
}

/** The default method on each tagged language's treebank, against English's. Bytes compare across scripts; words do not. */
export function languages({ verdicts, publish }: Run): string {
  const sentences = readCorpus<{ sentences: { text: string }[] }>('tagging/gum-train').flatMap(
    (entry) => entry.sentences,
  );
  const english = bytesASecond(
    'en',
    sentences.map(({ text }) => text),
  );
  const codes = readdirSync(dataPath('tagging/ud')).flatMap((name) => /^\w+(?=-train)/.exec(name) ?? []);
  const shares = codes.map((code) => {
    const treebank = readCorpus<{ text: string }>(`tagging/ud/${code}-train`).map(({ text }) => text);
    return { value: bytesASecond(code, treebank) / english };
  });
  const sorted = shares.toSorted((one, other) => one.value - other.value);
  publish(
    `Byte for byte, the tagged languages run at ${show(sorted[0])} to ${show(sorted[sorted.length - 1])} times English's speed.`,
  );
  const rows = codes.map((code, at) => [
    code,
    verdicts.atLeast(`speed in ${code}`, shares[at], LEAST_SHARE_OF_ENGLISH_SPEED),
  ]);
  return markdownTable(['language', `share of English's speed (at least ${LEAST_SHARE_OF_ENGLISH_SPEED})`], rows);
}

/** Whole runs on what is not plain prose, and the jobs that have no peer. */
export async function genres({ verdicts }: Run): Promise<string> {
  const meetings = readCorpus<SummaryRecord>('summaries/qmsum-test').map(({ text }) => text);
  const inputs = {
    meetings: writeTexts('meetings', meetings).path,
    mail: await WRITERS.mbox('mail', SIZES.news('test')),
    book: writeTexts('book', [allTestTexts().join('\n\n').slice(0, BOOK_CHARACTERS)]).path,
    'labelled abstracts': dataPath('keyphrases/inspec-train.jsonl.gz'),
  };
  const jobs: [command: string, input: keyof typeof inputs, ...options: string[]][] = [
    ['keywords', 'meetings', '--jobs', '1'],
    ['summarize', 'meetings', '--jobs', '1'],
    ['keywords', 'mail', '--jobs', '1'],
    ['summarize', 'mail', '--jobs', '1'],
    ['summarize', 'book', '--ratio', '0.1'],
    ['train keywords', 'labelled abstracts', '--out', scratchPath('model.json')],
  ];
  const rows = jobs.map(([command, input, ...options]) => {
    const timing = timeProcess([keygist, ...command.split(' '), inputs[input], ...options]);
    verdicts.ran(`${command} on ${input}`, timing);
    return [
      command,
      input,
      show({ value: statSync(inputs[input]).size / 1e6 }),
      show(milliseconds(timing)),
      showMemory(timing),
    ];
  });
  return markdownTable(['command', 'input', 'MB', 'ms', 'peak MB'], rows, 2);
}
