/**
 * Writes Adobe's character maps, as PDF.js packs them, into a module. A module needs no file access, so it works in a
 * browser and in a bundle, and it spares users the rest of pdfjs-dist.
 */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const folder = join(dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json')), 'cmaps');
const maps = readdirSync(folder)
  .filter((name) => name.endsWith('.bcmap'))
  .sort()
  .map((name) => [name, readFileSync(join(folder, name), 'base64')]);
const licence = readFileSync(join(folder, 'LICENSE'), 'utf8');

writeFileSync(
  new URL('../dist/formats/pdf-cmaps.cjs', import.meta.url),
  `/*!\n${licence}*/\nexports.CMAPS = new Map(${JSON.stringify(maps)});\n`,
);
