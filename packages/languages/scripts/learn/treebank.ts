import { readCorpus } from '@keygist/corpora';
import { mkdirSync, writeFileSync } from 'node:fs';

export interface TreebankSentence {
  readonly text: string;
  readonly tokens: readonly (readonly [form: string, tag: string, lemma: string])[];
}

export function readTreebank(code: string, part: 'train' | 'test' = 'train'): TreebankSentence[] {
  return readCorpus<TreebankSentence & { treebank: string }>(`tagging/ud/${code}-${part}`);
}

const segmenter = new Intl.Segmenter('en', { granularity: 'word' });

/** The syllables of Vietnamese, or the pieces that `Intl.Segmenter` cuts Thai and Chinese into. */
export function piecesOf(text: string): string[] {
  const pieces = Array.from(segmenter.segment(text.toLowerCase().normalize()), ({ segment }) => segment);
  return pieces.filter((piece) => piece !== ' ');
}

export function tally<Key>(counts: Map<Key, number>, key: Key, amount = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

function wrapped(words: readonly string[]): string {
  return words.join(' ').replace(/(.{1,110})(?: |$)/gu, '\n    $1');
}

/** Writes `data/<folder>/<code>.ts`, with credit to the treebanks that its lists were learned from. */
export function writeLists(folder: string, code: string, lists: Record<string, readonly string[]>, credit = ''): void {
  const treebanks = new Set(readCorpus<{ treebank: string }>(`tagging/ud/${code}-train`).map((one) => one.treebank));
  const fields = Object.entries(lists).map(([field, words]) => `  ${field}: \`${wrapped(words)}\`,\n`);
  const directory = new URL(`../../data/${folder}/`, import.meta.url);
  mkdirSync(directory, { recursive: true });
  writeFileSync(
    new URL(`${code}.ts`, directory),
    `// Written by scripts/learn/${folder}.ts from Universal Dependencies (CC BY-SA): ${[...treebanks].sort().join(', ')}.
${credit && `// ${credit}\n`}import type { Recipe } from '../../scripts/recipe.js';

export default {
${fields.join('')}} satisfies Partial<Recipe>;
`,
  );
}
