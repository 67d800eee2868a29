import { type Recipe, rulesOf, wordsOf } from './recipe.js';

export interface Entry {
  readonly code: string;
  readonly recipe: Recipe;
  readonly stopwords: readonly string[];
}

const quote = JSON.stringify;
const exportName = (recipe: Recipe): string => recipe.name.toLowerCase();

/** One string that is split on loading, which is smaller than an array and quicker to parse. */
const packed = (words: readonly string[]): string => `${quote(words.join(' '))}.split(' ')`;

/** The text of `dist/languages/<code>.js`. */
export function languageModule({ code, recipe, stopwords }: Entry): string {
  const imports = ["import { defineLanguage } from '../define-language.js';"];
  const fields = [`code: ${quote(code)}`, `name: ${quote(recipe.name)}`, `stopwords: ${packed(stopwords)}`];
  for (const field of ['abbreviations', 'closingAbbreviations', 'elisions'] as const) {
    if (recipe[field]) fields.push(`${field}: ${packed(wordsOf(recipe[field]))}`);
  }
  if (recipe.stemmer) {
    imports.push(`import { stemmer } from '${recipe.stemmer}';`);
    fields.push('stem: stemmer');
  }
  if (recipe.fold) {
    imports.push(`import { fold } from '${recipe.fold}';`);
    fields.push('fold');
  } else if (recipe.endings) {
    imports.push("import { foldByEndings } from '../folds/endings.js';");
    fields.push(`fold: foldByEndings(${quote(rulesOf(recipe.endings))}, ${recipe.shortestKey ?? 3})`);
  }
  return `${imports.join('\n')}

export const ${exportName(recipe)} = defineLanguage({
  ${fields.join(',\n  ')},
});
`;
}

export function languageTypes({ recipe }: Entry): string {
  return `import type { Language } from '../language.js';

export declare const ${exportName(recipe)}: Language;
`;
}

/** The text of `dist/all.cjs`. It is CommonJS because only `require` loads a module both on demand and at once. */
export function tableModule(entries: readonly Entry[]): string {
  const rows = entries.map(
    ({ code, recipe }) =>
      `lazyLanguage('${code}', ${quote(recipe.name)}, () => require('./languages/${code}.js').${exportName(recipe)})`,
  );
  return `'use strict';
const { lazyLanguage } = require('./lazy-language.js');

exports.languages = new Map([
  ${rows.join(',\n  ')},
].map((language) => [language.code, language]));
`;
}

export const TABLE_TYPES = `import type { Language } from './language.js';

/** Every language by its ISO 639-1 code. Each loads its lists and its stemmer on first use. */
export declare const languages: ReadonlyMap<string, Language>;
`;
