/** Builds and packs the named packages with the workspace packages that they need, and prints the tarballs' paths. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';
import { ASIDE, pnpm, ROOT, turbo } from './pnpm.js';

/** An installed project names its tarballs in its manifest, so they stay in one place. */
const DESTINATION = join(ROOT, 'tarballs');
const ROOT_PACKAGE = 'keygist';

const known = ['packages', 'apps']
  .flatMap((group) => readdirSync(join(ROOT, group)).map((folder) => join(ROOT, group, folder, 'package.json')))
  .filter((path) => existsSync(path))
  .map((path) => JSON.parse(readFileSync(path, 'utf8')))
  .filter((manifest) => !manifest.private)
  .map(({ name }) => String(name));

/** @type {(problem: string) => never} */
function refuse(problem) {
  const choices = [ROOT_PACKAGE, ...known.map((name) => name.replace('@keygist/', '')).sort()];
  console.error(`${problem} Choose from: ${choices.join(', ')}.`);
  process.exit(2);
}

/** @type {(given: string) => string} */
function fullName(given) {
  if (given === ROOT_PACKAGE) return given;
  return known.find((name) => [given, `@keygist/${given}`].includes(name)) ?? refuse(`There is no package "${given}".`);
}

const names = process.argv.slice(2).map(fullName);
if (names.length === 0) refuse('Name the packages to pack.');

turbo(
  names.map((name) => (name === ROOT_PACKAGE ? '//#bundle' : `${name}#build`)),
  ASIDE,
);
const filters = names.map((name) => `--filter-prod=${name}...`);
const report = pnpm(
  [...filters, 'pack', '--json', '--ignore-scripts', `--pack-destination=${DESTINATION}`],
  ['ignore', 'pipe', 2],
);
for (const { filename } of [JSON.parse(report)].flat()) console.log(filename);
