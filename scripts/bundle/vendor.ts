import { cpSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative } from 'node:path';
import { packageFolderOf } from './licences.js';

/** Libraries that load files of their own at run time, and so cannot be bundled. Neither has dependencies. */
export const VENDORED = ['tinypool', 'unpdf'];

const NOT_NEEDED = /^node_modules|\.d\.[cm]?ts$/;

/** Copies a library, licence included, to where the command's `require` finds it. */
export function vendor(name: string, importer: string): void {
  const [folder] = packageFolderOf(createRequire(importer).resolve(name));
  cpSync(folder, join('dist/node_modules', name), {
    recursive: true,
    filter: (path) => !NOT_NEEDED.test(relative(folder, path)),
  });
}
