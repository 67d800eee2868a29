import { DEFAULTS, FIELDS } from '../src/knowledge/index.js';
import { foldRulesOf, type Recipe, wordsOf } from './recipe.js';

export interface Entry {
  readonly code: string;
  readonly recipe: Recipe;
  readonly stopwords: readonly string[];
}

const quote = JSON.stringify;
const exportName = (recipe: Recipe): string => recipe.name.toLowerCase();

/** One string that is split on loading, which is smaller than an array and quicker to parse. */
function setOf(words: readonly string[]): string {
  return `new WordSet(${quote([...new Set(words)].join('|'))}.split('|'))`;
}

function knowledgeSource(recipe: Recipe): string[] {
  const compounds = new Set(wordsOf(recipe.compounds));
  // A compound is one token, so the other lists must spell it as the text does.
  const spell = (word: string): string => (compounds.has(word) ? word.replaceAll('_', ' ') : word);
  return FIELDS.filter((field) => recipe[field] !== undefined).map((field) => {
    const value = recipe[field];
    if (field === 'compounds') return `${field}: ${setOf([...compounds])},`;
    if (DEFAULTS[field] instanceof Set) return `${field}: ${setOf(wordsOf(value as string).map(spell))},`;
    return `${field}: ${value instanceof RegExp ? value : quote(value)},`;
  });
}

/** A stop word with a space in it can only be met as a compound. */
function withStopCompounds(recipe: Recipe, stopwords: readonly string[]): Recipe {
  const spaced = stopwords.filter((word) => word.includes(' ')).map((word) => word.replaceAll(' ', '_'));
  return spaced.length > 0 ? { ...recipe, compounds: [recipe.compounds, ...spaced].join(' ') } : recipe;
}

function stemmerSource({ stemmer }: Recipe): string {
  return stemmer ? `import { stemmer } from '${stemmer}';` : 'const stemmer = (word) => word;';
}

function foldSource(recipe: Recipe): string {
  if (recipe.fold) return `import { fold } from '${recipe.fold}';`;
  const { article, ...rules } = foldRulesOf(recipe);
  if (rules.passes.length === 0 && !article) return 'const fold = stemmer;';
  return `import { foldByEndings } from '../folds/endings.js';
const fold = foldByEndings({ ...${quote(rules)}, article: ${article} });`;
}

/** The text of `dist/languages/<code>.js`. Its lists are already clean, so it need not bundle `defineLanguage`. */
export function languageModule({ code, recipe, stopwords }: Entry): string {
  return `// The stop words are edited from stopwords-iso, by Gene Diaz, under the MIT licence.
import { DEFAULTS } from '../knowledge/index.js';
import { WordSet } from '../word-set.js';
${stemmerSource(recipe)}
${foldSource(recipe)}

export const ${exportName(recipe)} = {
  ...DEFAULTS,
  code: ${quote(code)},
  name: ${quote(recipe.name)},
  stopwords: ${setOf(stopwords)},
  ${knowledgeSource(withStopCompounds(recipe, stopwords)).join('\n  ')}
  stem: stemmer,
  fold,
};
`;
}

export function languageTypes({ recipe }: Entry): string {
  return `import type { Language } from '../language.js';

export declare const ${exportName(recipe)}: Language;
`;
}

/** The text of `dist/loaders.cjs`. It is CommonJS because only `require` loads a module both on demand and at once. */
export function loadersModule(entries: readonly Entry[]): string {
  const rows = entries.map(
    ({ code, recipe }) =>
      `['${code}', { name: ${quote(recipe.name)}, load: () => require('./languages/${code}.js').${exportName(recipe)} }]`,
  );
  return `'use strict';
exports.loaders = new Map([
  ${rows.join(',\n  ')},
]);
`;
}

export const LOADERS_TYPES = `import type { Language } from './language.js';

/** Every language's English name, and what loads it, by its ISO 639-1 code. */
export declare const loaders: ReadonlyMap<string, { readonly name: string; load(): Language }>;
`;

export const TABLE_MODULE = `'use strict';
const { lazyLanguage } = require('./lazy-language.js');
const { loaders } = require('./loaders.cjs');

exports.languages = new Map([...loaders].map(([code, { name, load }]) => [code, lazyLanguage(code, name, load)]));
`;

export const TABLE_TYPES = `import type { Language } from './language.js';

/** Every language by its ISO 639-1 code. Each loads its lists and its stemmer on first use. */
export declare const languages: ReadonlyMap<string, Language>;
`;
