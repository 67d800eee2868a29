import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMMAND_FOLDER, ROOT } from './options.js';

const PACKAGE_FOLDER = /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;
/** Its data is in the bundle, but none of its files. */
const REPACKED = join(ROOT, 'packages/languages/node_modules/eld');

/** The folder of the outside package that a file is in, or none. */
export function packageFolderOf(file: string): string[] {
  return PACKAGE_FOLDER.exec(file) ?? [];
}

function noticeOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => LICENCE_FILE.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  if (texts.length === 0) {
    if (license !== 'MIT' || !author) throw new Error(`${name} has no licence file, so it cannot be bundled.`);
    const terms = readFileSync(join(ROOT, 'LICENSE'), 'utf8');
    texts.push(`By ${author.name ?? author}. It has no licence file, and its manifest names these terms:`);
    texts.push(terms.slice(terms.indexOf('Permission is hereby granted')).trim());
  }
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

function treebankCredits(): string {
  const file = join(ROOT, 'packages/taggers/treebanks.json');
  const treebanks: Record<string, { licence: string; authors: string }> = JSON.parse(readFileSync(file, 'utf8'));
  const lines = Object.entries(treebanks).map(([name, { licence, authors }]) => `${name} (${licence}): ${authors}`);
  return ["The other languages' taggers: weights fitted to these treebanks of Universal Dependencies.", ...lines].join(
    '\n',
  );
}

/** Writes the data's credits, and the licence of every outside package that has a file among the bundle's inputs. */
export function writeLicences(inputs: readonly string[]): void {
  const folders = new Set([...inputs.flatMap(packageFolderOf), REPACKED]);
  const credits = readFileSync(join(import.meta.dirname, 'data-credits.txt'), 'utf8').trim();
  const notices = [credits, treebankCredits(), ...[...folders].map(noticeOf).sort()];
  writeFileSync(join(COMMAND_FOLDER, 'THIRD-PARTY-LICENSES.txt'), `${notices.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`);
}
