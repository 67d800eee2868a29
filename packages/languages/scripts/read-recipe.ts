import { existsSync, readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { DEFAULTS, type Knowledge } from '../src/knowledge/index.js';
import type { Recipe } from './recipe.js';

const data = new URL('../data/', import.meta.url);
const names = readdirSync(data).sort();
const folders = names.filter((name) => !name.includes('.'));

export const CODES = names.filter((name) => name.endsWith('.ts')).map((name) => basename(name, '.ts'));

/** A recipe is `data/<code>.ts` and any file of that name in a folder beside it. Their lists of words are joined. */
export async function readRecipe(code: string): Promise<Recipe> {
  const paths = ['.', ...folders].map((folder) => new URL(`${folder}/${code}.ts`, data)).filter(existsSync);
  const parts: { default: Partial<Recipe> }[] = await Promise.all(paths.map((path) => import(path.href)));
  const recipe = new Map<string, unknown>();
  for (const [field, value] of parts.flatMap((part) => Object.entries(part.default))) {
    const isList = DEFAULTS[field as keyof Knowledge] instanceof Set;
    recipe.set(field, isList && recipe.has(field) ? `${recipe.get(field)} ${value}` : value);
  }
  return Object.fromEntries(recipe) as unknown as Recipe;
}
