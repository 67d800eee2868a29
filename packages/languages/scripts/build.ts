/** Writes one module a language, and the table of them all, into `dist`. */
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import sources from 'stopwords-iso' with { type: 'json' };
import { type Entry, languageModule, languageTypes, TABLE_TYPES, tableModule } from './modules.js';
import { joinRecipes, type Recipe } from './recipe.js';
import { stopList } from './stop-list.js';

const data = new URL('../data/', import.meta.url);
const dist = new URL('../dist/', import.meta.url);
const lists = new Map<string, string[]>(Object.entries(sources));

const folders = readdirSync(data).filter((name) => !name.includes('.'));

/** A recipe is `data/<code>.ts`, and any file of the same name in a folder beside it. */
async function readEntry(file: string): Promise<Entry> {
  const code = basename(file, '.ts');
  const paths = [file, ...folders.map((folder) => `${folder}/${file}`)].map((path) => new URL(path, data));
  const parts = await Promise.all(paths.filter(existsSync).map((path) => import(path.href)));
  const recipe = joinRecipes(parts.map((part: { default: Partial<Recipe> }) => part.default));
  return { code, recipe, stopwords: stopList(code, lists.get(code) ?? [], recipe) };
}

const entries = await Promise.all(
  readdirSync(data)
    .filter((file) => file.endsWith('.ts'))
    .sort()
    .map(readEntry),
);
mkdirSync(new URL('languages/', dist), { recursive: true });
for (const entry of entries) {
  writeFileSync(new URL(`languages/${entry.code}.js`, dist), languageModule(entry));
  writeFileSync(new URL(`languages/${entry.code}.d.ts`, dist), languageTypes(entry));
}
writeFileSync(new URL('all.cjs', dist), tableModule(entries));
writeFileSync(new URL('all.d.cts', dist), TABLE_TYPES);
