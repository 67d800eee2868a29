/** Writes one module a language, and the table of them all, into `dist`. */
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import sources from 'stopwords-iso' with { type: 'json' };
import {
  type Entry,
  languageModule,
  languageTypes,
  LOADERS_TYPES,
  loadersModule,
  TABLE_MODULE,
  TABLE_TYPES,
} from './modules.js';
import { CODES, readRecipe } from './read-recipe.js';
import { NGRAMS_TYPES, ngramsModule, SIGNS_TYPES, signsModule } from './signs.js';
import { stopList } from './stop-list.js';

const dist = new URL('../dist/', import.meta.url);
const lists = new Map<string, string[]>(Object.entries(sources));

async function readEntry(code: string): Promise<Entry> {
  const recipe = await readRecipe(code);
  return { code, recipe, stopwords: stopList(code, lists.get(code) ?? [], recipe) };
}

const entries = await Promise.all(CODES.map(readEntry));
mkdirSync(new URL('languages/', dist), { recursive: true });
for (const entry of entries) {
  writeFileSync(new URL(`languages/${entry.code}.js`, dist), languageModule(entry));
  writeFileSync(new URL(`languages/${entry.code}.d.ts`, dist), languageTypes(entry));
}
writeFileSync(new URL('signs.js', dist), signsModule(entries));
writeFileSync(new URL('signs.d.ts', dist), SIGNS_TYPES);
writeFileSync(new URL('ngrams.js', dist), await ngramsModule());
writeFileSync(new URL('ngrams.d.ts', dist), NGRAMS_TYPES);
copyFileSync(new URL('../../LICENSE', import.meta.resolve('eld/extrasmall')), new URL('ngrams.LICENSE', dist));
writeFileSync(new URL('loaders.cjs', dist), loadersModule(entries));
writeFileSync(new URL('loaders.d.cts', dist), LOADERS_TYPES);
writeFileSync(new URL('all.cjs', dist), TABLE_MODULE);
writeFileSync(new URL('all.d.cts', dist), TABLE_TYPES);
