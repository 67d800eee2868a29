import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => LICENCE_FILE.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  if (texts.length === 0) {
    throw new Error(
      `${name} has no licence file to pass on. List it in the root's dependencies, which are not bundled.`,
    );
  }
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** Writes the data's credits, and the licence of every outside package that has a file among the bundle's inputs. */
export function writeLicences(inputs: readonly string[]): void {
  const folders = new Set(inputs.flatMap((input) => PACKAGE_FOLDER.exec(input)?.[0] ?? []));
  const credits = readFileSync('scripts/bundle/data-credits.txt', 'utf8').trim();
  const notices = [credits, ...[...folders].map(noticeOf).sort()];
  writeFileSync('dist/THIRD-PARTY-LICENSES.txt', `${notices.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`);
}
