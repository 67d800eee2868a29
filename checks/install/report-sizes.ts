/** Rewrites the table of bundle sizes in docs/install.md. */
import { join } from 'node:path';
import { markdownTable, rewriteBlock } from '../../scripts/tables.js';
import { browserBundle } from './browser.js';
import { ROOT } from './workspace.js';

const BUNDLES = [
  ['@keygist/rake'],
  ['@keygist/summarizer'],
  ['@keygist/ensemble'],
  ['keygist/en'],
  ['keygist/en', 'keygist/fr'],
  ['keygist'],
];

const rows: string[][] = [];
for (const paths of BUNDLES) {
  const project = paths[0].startsWith('@') ? join(ROOT, 'checks') : ROOT;
  const { gzipped } = await browserBundle(project, paths.map((path) => `export * from '${path}';`).join('\n'));
  rows.push([paths.map((path) => `\`${path}\``).join(' and '), Math.ceil(gzipped / 1000).toLocaleString('en')]);
}
rewriteBlock('docs/install.md', 'sizes', markdownTable(['import', 'KB, gzipped'], rows));
