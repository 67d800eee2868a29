import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { METHOD_TABLE } from './register';

const KEBAB_CASE = /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/;
const LONGEST_NAME = 40;
const WORKSPACE_FOLDERS = ['packages', 'apps', 'scripts'];

/** Names that are no package's folder, and still would not work. */
const RESERVED = new Map([
  ['checks', 'is a package already'],
  ['lead', 'is a summary method'],
  ['lexrank', 'is a summary method'],
  ['index', "would overwrite the package's entry file"],
  ['dist', 'is a folder that git ignores'],
  ['then', 'would make its module look like a promise'],
]);

/** The files that import or declare the new export beside names of their own. */
const SCOPES = [
  METHOD_TABLE,
  'turbo/generators/templates/package/src/{{name}}.ts.template',
  'turbo/generators/templates/package/test/{{name}}.test.ts.template',
];

/** The name that the package exports: topic-rank gives topicRank. */
export function identifierOf(name: string): string {
  return name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** Asks the engine, so that no list of reserved words can fall behind. Nothing is run. */
function isReservedWord(identifier: string): boolean {
  try {
    new Script(`'use strict'; async () => { let ${identifier}; }`);
    return false;
  } catch {
    return true;
  }
}

function topLevelNames(source: string): string[] {
  const declarations = source.matchAll(/^import (?:type )?\{([^}]*)\}|^(?:export )?(?:const|let|function) (\w+)/gm);
  return [...declarations].flatMap(([, imported, declared]) => declared ?? imported.match(/\w+/g) ?? []);
}

/** Why `name` cannot name a new extractor in the repository at `root`, to follow the name in a sentence. */
export function faultOf(name: string, root: string): string | undefined {
  if (!KEBAB_CASE.test(name)) return 'is not in kebab case: lower-case words with hyphens between, as in topic-rank';
  if (name.length > LONGEST_NAME) return `is over ${LONGEST_NAME} characters long`;
  if (WORKSPACE_FOLDERS.some((folder) => existsSync(join(root, folder, name)))) return 'is a package already';
  const identifier = identifierOf(name);
  if (isReservedWord(identifier) || identifier in globalThis) return 'is a reserved word or a global in JavaScript';
  const scope = SCOPES.find((file) => topLevelNames(readFileSync(join(root, file), 'utf8')).includes(identifier));
  return scope ? `would be exported as ${identifier}, which ${scope} uses already` : RESERVED.get(name);
}
