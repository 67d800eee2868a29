/** An import path for each language, such as `keygist/fr`, with its tagger and its keyword model, for `keygist/en`. */
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { nameOf } from './parts.js';

const require = createRequire(new URL('../../packages/all/package.json', import.meta.url));

/** The one export of a module, and the statement that imports it from the module's part under another name. */
function importOf(module: string, as: string): { name: string; statement: string } {
  const [name] = Object.keys(require(module));
  const part = `parts/${nameOf(require.resolve(module))}.cjs`;
  if (!existsSync(`dist/${part}`)) throw new Error(`${module} is not among the command's parts.`);
  return { name, statement: `import { ${name} as ${as} } from '../${part}';` };
}

function writeLanguage(code: string, hasTagger: boolean): void {
  const { name, statement } = importOf(`@keygist/languages/${code}`, 'language');
  const lines = [
    "import { modelFor } from '../ranker-models.mjs';",
    statement,
    hasTagger ? importOf(`@keygist/taggers/${code}`, 'tagger').statement : 'const tagger = undefined;',
    `export const ${name} = { ...language, tagger, model: modelFor(tagger) };`,
  ];
  writeFileSync(`dist/languages/${code}.mjs`, `${lines.join('\n')}\n`);
  writeFileSync(
    `dist/languages/${code}.d.mts`,
    `import type { EquippedLanguage } from '../en.mjs';\nexport declare const ${name}: EquippedLanguage;\n`,
  );
}

export function writeLanguages(): void {
  const { languages } = require('@keygist/languages/all') as { languages: Map<string, unknown> };
  const { taggers } = require('@keygist/taggers/all') as { taggers: Map<string, unknown> };
  mkdirSync('dist/languages');
  for (const code of languages.keys()) if (code !== 'en') writeLanguage(code, taggers.has(code));
}
