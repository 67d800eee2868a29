import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const METHOD_TABLE = 'packages/all/src/methods.ts';
const MANIFEST = 'packages/all/package.json';
const MARKER = '// The generator adds each new extractor above this line.';

/** Adds an import, in order among the other packages' imports, and a row to the table. */
function addMethod(source: string, name: string, identifier: string): string {
  const packageName = `@keygist/${name}`;
  const imports = [...source.matchAll(/^import [^;]* from '(@keygist\/[^']+)';\r?\n/gm)];
  const before = imports.findLast(([, imported]) => imported < packageName);
  const at = before ? before.index + before[0].length : 0;
  const imported = `${source.slice(0, at)}import { ${identifier} } from '${packageName}';\n${source.slice(at)}`;
  return imported.replace(MARKER, `${name === identifier ? name : `'${name}': ${identifier}`},\n  ${MARKER}`);
}

function addDependency(source: string, packageName: string): string {
  const manifest = JSON.parse(source) as { dependencies: Record<string, string> };
  const dependencies = Object.entries({ ...manifest.dependencies, [packageName]: 'workspace:^' });
  manifest.dependencies = Object.fromEntries(dependencies.sort(([one], [other]) => (one < other ? -1 : 1)));
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

/** Enters the extractor in the one method table, and its package in that table's manifest. */
export function register(root: string, name: string, identifier: string): void {
  const packageName = `@keygist/${name}`;
  const table = readFileSync(join(root, METHOD_TABLE), 'utf8');
  if (!table.includes(MARKER)) throw new Error(`${METHOD_TABLE} needs this line at the end of its table: ${MARKER}`);
  writeFileSync(join(root, MANIFEST), addDependency(readFileSync(join(root, MANIFEST), 'utf8'), packageName));
  writeFileSync(join(root, METHOD_TABLE), addMethod(table, name, identifier));
}
