import { cpSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative } from 'node:path';
import type { Plugin } from 'rolldown';
import { packageFolderOf } from './licences.js';
import { COMMAND_FOLDER } from './options.js';

/** Libraries that load files of their own at run time, and so cannot be bundled. Neither has dependencies. */
const VENDORED = /^(tinypool|unpdf)(\/|$)/;
/** PDF.js loads its picture decoders only to draw a page. */
const NOT_NEEDED = /^node_modules|\.d\.[cm]?ts$|jbig2|openjpeg/i;

/** Copies each of those libraries, licence included, to where the command's `require` finds it. */
export const useVendored: Plugin = {
  name: 'use-vendored',
  resolveId: {
    filter: { id: VENDORED },
    handler(id, importer = '') {
      const [name] = id.split('/');
      const [folder] = packageFolderOf(createRequire(importer).resolve(name));
      cpSync(folder, join(COMMAND_FOLDER, 'node_modules', name), {
        recursive: true,
        filter: (file) => !NOT_NEEDED.test(relative(folder, file)),
      });
      return { id, external: true };
    },
  },
};
