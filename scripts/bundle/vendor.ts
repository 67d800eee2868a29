import { cpSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative, sep } from 'node:path';
import { packageFolderOf } from './licences.js';

/** Libraries that load files of their own at run time, and so cannot be bundled. Neither has dependencies. */
export const VENDORED = ['tinypool', 'unpdf'];

const NOT_NEEDED = /^node_modules|\.d\.[cm]?ts$/;

/** Copies a library whole, licence included, and gives the path of its entry from `dist`. */
export function vendor(name: string, importer: string): string {
  const entry = createRequire(importer).resolve(name);
  const [folder] = packageFolderOf(entry);
  cpSync(folder, join('dist/vendor', name), {
    recursive: true,
    filter: (path) => !NOT_NEEDED.test(relative(folder, path)),
  });
  return ['.', 'vendor', name, ...relative(folder, entry).split(sep)].join('/');
}
