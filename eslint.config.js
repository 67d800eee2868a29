import { readdirSync } from 'node:fs';
import { builtinModules } from 'node:module';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** Stands for every package that no other row names, so that a new extractor needs no entry here. */
const EXTRACTORS = [];

/** A package's source imports only from rows above its own. */
const LAYERS = [
  ['graph', 'boosting'],
  ['languages'],
  ['tokenizer', 'rouge'],
  ['core'],
  ['tagger', 'testkit'],
  ['tagger-en-pos', 'tagger-en', 'taggers'],
  EXTRACTORS,
  ['ensemble', 'evaluate', 'collection'],
  ['learned-ranker', 'summarizer'],
  ['all'],
  ['render', 'readers', 'batch'],
];
/** The folder of each package that may use Node's APIs. */
const NODE_FOLDERS = { readers: 'src/node', batch: 'src' };
const NODE_GLOBALS = ['process', 'Buffer', 'global', '__dirname', '__filename', 'setImmediate'];

const CODE = ':matches(Identifier[name="code"], MemberExpression[property.name="code"])';
const LITERAL_CODE = 'Literal[value=/^[a-z]{2,3}$/]';
const LANGUAGE_BRANCHES = [
  `BinaryExpression:has(> ${CODE}) > ${LITERAL_CODE}`,
  `SwitchStatement:has(> ${CODE}) > SwitchCase > ${LITERAL_CODE}`,
  `CallExpression[callee.property.name=/^(has|includes)$/] > MemberExpression[property.name="code"]`,
].map((selector) => ({ selector, message: "Do not test a language's code: put the knowledge in its Language." }));

const packages = readdirSync(new URL('packages', import.meta.url));
EXTRACTORS.push(...packages.filter((name) => !LAYERS.flat().includes(name)));

function boundaries(name, folder, portable) {
  const row = LAYERS.findIndex((names) => names.includes(name));
  const above = LAYERS.slice(0, row).flat();
  const banned = [
    {
      regex: `^(keygist$|@keygist\\x2F(?!(${above.join('|')})($|\\x2F)))`,
      message: `${name} may import only from the layers above its own: see docs/architecture.md.`,
    },
  ];
  if (portable) {
    banned.push({
      regex: `^(node:|(${builtinModules.filter((module) => !module.includes('/')).join('|')})($|\\x2F))`,
      message: 'Only batch, the file-system part of readers and the apps may use Node APIs.',
    });
  }
  return {
    files: [`packages/${name}/${folder}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns: banned }],
      'no-restricted-syntax': [
        'error',
        ...banned.map(({ regex, message }) => ({
          selector: `:matches(ImportExpression, CallExpression[callee.name="require"]) > Literal[value=/${regex}/]`,
          message,
        })),
        ...LANGUAGE_BRANCHES,
      ],
      'no-restricted-globals': portable ? ['error', ...NODE_GLOBALS] : 'off',
    },
  };
}

export default defineConfig(
  { ignores: ['**/dist/', '**/.turbo/'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { languageOptions: { globals: { console: 'readonly', URL: 'readonly' } } },
  {
    files: ['**/{src,scripts}/**/*.{ts,cts}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['**/*.test.ts'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  packages.map((name) => boundaries(name, 'src', true)),
  Object.entries(NODE_FOLDERS).map(([name, folder]) => boundaries(name, folder, false)),
);
