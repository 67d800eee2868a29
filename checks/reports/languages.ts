/** Prints each language's figures for detection and for clitics, on the treebanks' test files. */
import { analyze } from '@keygist/all';
import type { Accuracy } from '@keygist/evaluate';
import { thai } from '@keygist/languages/th';
import { HOSTED_WORDS } from '../../packages/languages/scripts/learn/hosted-words.js';
import { readTreebank, type TreebankSentence } from '../../packages/languages/scripts/learn/treebank.js';
import { keygist } from './command.js';
import { sentenceAccuracy } from './sentence-accuracy.js';

export const TREEBANKS = 'ar cs da de el es fa fi fr he hi hr id it ja ko nl no pl pt ro ru sl sv th tr uk vi zh'.split(
  ' ',
);

const FEWEST_WORDS = 8;
const SENTENCES_IN_A_TEXT = 20;

function isLongEnough({ tokens }: TreebankSentence): boolean {
  return tokens.filter(([, tag]) => !/PUNCT|SYM|NUM/.test(tag)).length >= FEWEST_WORDS;
}

/** For each language, the share of its single sentences of eight words or more that the command detects rightly. */
export function detectionRates(): Map<string, number> {
  const records = TREEBANKS.flatMap((code) =>
    readTreebank(code, 'test')
      .filter(isLongEnough)
      .map(({ text }) => ({ code, text })),
  );
  const input = records.map(({ text }) => JSON.stringify({ text })).join('\n');
  const output = keygist(['keywords', '--method', 'rake', '--input-format', 'jsonl', '--format', 'jsonl'], input);
  const detected = output
    .trim()
    .split('\n')
    .map((line) => (JSON.parse(line) as { language: string }).language);
  return new Map(
    TREEBANKS.map((code) => {
      const own = detected.filter((_, at) => records[at].code === code);
      return [code, own.filter((language) => language === code).length / own.length];
    }),
  );
}

/** Of the nouns and adjectives that have clitics, the share that lose them all. Of all, the share that lose too much. */
export function cliticRates(code: string): { freed: number; maimed: number } {
  const sentences = readTreebank(code, 'test');
  const results: { form: string; host: string; found: number }[] = [];
  for (let first = 0; first < sentences.length; first += SENTENCES_IN_A_TEXT) {
    const passage = sentences.slice(first, first + SENTENCES_IN_A_TEXT);
    const { words } = analyze(passage.map(({ text }) => text).join('\n\n'), { language: code });
    for (const { form, host } of passage.flatMap(HOSTED_WORDS.get(code) ?? ((): [] => []))) {
      const word = words.find(({ text, stop }) => text === form && !stop);
      if (word) results.push({ form, host, found: form.length - word.before - word.after });
    }
  }
  const withClitics = results.filter(({ form, host }) => form !== host);
  return {
    freed: withClitics.filter(({ host, found }) => found === host.length).length / withClitics.length,
    maimed: results.filter(({ host, found }) => found < host.length).length / results.length,
  };
}

/** How well sentence ends are found in Thai, which marks them with no more than a space. */
export function thaiSentenceAccuracy(): Accuracy {
  const sentences = readTreebank('th', 'test');
  return sentenceAccuracy([{ text: sentences.map(({ text }) => text).join(' '), sentences }], thai);
}

if (process.argv[1] === import.meta.filename) {
  const percent = (share: number): string => (100 * share).toFixed(1);
  for (const [code, rate] of detectionRates()) console.log(`${code}: ${percent(rate)}% detected`);
  const { precision, recall } = thaiSentenceAccuracy();
  console.log(`th: sentence ends have a precision of ${percent(precision)} and a recall of ${percent(recall)}`);
  for (const code of HOSTED_WORDS.keys()) {
    const { freed, maimed } = cliticRates(code);
    console.log(`${code}: ${percent(freed)}% lose their clitics, ${percent(maimed)}% lose too much`);
  }
}
