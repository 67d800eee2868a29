import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import type { Plugin } from 'esbuild';
import manifest from '../../package.json' with { type: 'json' };
import { DEFERRED } from './options.js';
import { vendor, VENDORED } from './vendor.js';

const COMPUTED_IMPORT = /\bimport\((?!\s*['"])/g;

/** A cached script cannot import, so whatever is not in the bundle comes through the launcher's `host`. */
export const useHost: Plugin = {
  name: 'use-host',
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, ({ path, importer }) => {
      if (VENDORED.includes(path)) vendor(path, importer);
      else if (!isBuiltin(path) && path !== DEFERRED) return undefined;
      return { path, namespace: 'host' };
    });
    bundler.onLoad({ filter: /./, namespace: 'host' }, ({ path }) => ({
      contents: `module.exports = host.require(${JSON.stringify(path)});`,
    }));
    bundler.onLoad({ filter: /apps.cli.dist.*\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(COMPUTED_IMPORT, 'host.import('),
    }));
  },
};

/** The command reports the version of the package that it came in. */
export const useRootVersion: Plugin = {
  name: 'use-root-version',
  setup: (bundler) =>
    bundler.onLoad({ filter: /apps.cli.package\.json$/ }, () => ({
      contents: JSON.stringify({ version: manifest.version }),
      loader: 'json',
    })),
};
