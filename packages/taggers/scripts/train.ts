/** Trains the taggers of the languages named, or of all. With `--held-out` it only measures, on a tenth kept back. */
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { seededRandom } from '@keygist/boosting';
import type { Language } from '@keygist/core';
import { languages } from '@keygist/languages/all';
import { accuracyOf, moduleOf, trainTagger } from '@keygist/tagger/training';
import { RECIPES } from './recipes.js';
import { creditOf, readTreebanks } from './treebanks.js';
import { listedWords } from './words.js';

const HELD_OUT_FROM = 0.9;

const { values, positionals } = parseArgs({ options: { 'held-out': { type: 'boolean' } }, allowPositionals: true });

function languageOf(code: string): Language {
  const language = languages.get(code);
  if (language && Object.hasOwn(RECIPES, code)) return language;
  throw new Error(`${code} needs a language in @keygist/languages and a row in scripts/recipes.ts.`);
}

function exportNameOf(code: string): string {
  return `${languageOf(code).name.toLowerCase()}Tagger`;
}

function write(path: string, source: string): void {
  writeFileSync(new URL(`../src/${path}`, import.meta.url), source);
}

function train(code: string): void {
  const language = languageOf(code);
  const recipe = { ...RECIPES[code], ...RECIPES[code].more?.(), language };
  const treebanks = readTreebanks(code, recipe);
  const all = [...treebanks.values()].flat();
  const sentences = values['held-out'] ? all.filter(({ position }) => position < HELD_OUT_FROM) : all;
  const forms = sentences.flatMap(({ text, tokens }) =>
    tokens.map(({ start, end }) => text.slice(start, end).toLowerCase()),
  );
  const model = trainTagger(
    { dictionary: listedWords(language, new Set(forms)), ...recipe, sentences },
    seededRandom(1),
  );
  if (values['held-out']) {
    const heldOut = all.filter(({ position }) => position >= HELD_OUT_FROM);
    console.log(`${code}: ${accuracyOf(model, heldOut, language).toFixed(1)}% of the held-out words are right`);
  } else {
    const credit = ['Fitted to:', ...[...treebanks.keys()].map(creditOf), ...(recipe.credits ?? [])].join('\n');
    write(`languages/${code}.generated.ts`, moduleOf(model, exportNameOf(code), credit));
  }
}

/** It is CommonJS because only `require` loads a module both on demand and at once. */
function tableModule(): string {
  const rows = Object.entries(RECIPES).map(
    ([code, { joins = false }]) =>
      `  lazyTagger('${code}', ${joins}, () => require('./languages/${code}.generated.js').${exportNameOf(code)}),`,
  );
  return `// Written by scripts/train.ts.
import type { Tagger } from '@keygist/core';
import { lazyTagger } from './lazy-tagger.cjs';

declare const require: (path: string) => Record<string, Tagger>;

/** Every tagger by its language's code. Each loads its weights on first use. */
// prettier-ignore
export const taggers: ReadonlyMap<string, Tagger> = new Map([
${rows.join('\n')}
].map((tagger) => [tagger.language, tagger]));
`;
}

for (const code of positionals.length > 0 ? positionals : Object.keys(RECIPES)) train(code);
write('all.generated.cts', tableModule());
