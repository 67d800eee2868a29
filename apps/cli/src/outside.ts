import { existsSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Extractor } from '@keygist/core';
import { isExtractor } from '@keygist/core/internal';
import { moduleResolve } from 'import-meta-resolve';
import { badUsage, describeError } from './errors.js';

const CONDITIONS = new Set(['node', 'import', 'require']);

/** Node resolves a package from the importing file, and the user's packages are in the user's folder. */
function locate(name: string, known: readonly string[]): URL {
  const isPath = name.startsWith('.') || isAbsolute(name);
  if (isPath || (/\.[cm]?[jt]s$/.test(name) && existsSync(name))) {
    if (existsSync(name)) return pathToFileURL(resolve(name));
    throw badUsage(`${name}: there is no such file. Check the path of the extractor.`);
  }
  try {
    const url = moduleResolve(name, pathToFileURL(join(process.cwd(), '/')), CONDITIONS);
    if (url.protocol === 'file:') return url;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== 'ERR_MODULE_NOT_FOUND') throw badUsage(`${name} could not be loaded: ${message}`);
  }
  throw badUsage(
    `There is no method ${JSON.stringify(name)}. Use one of ${known.join(', ')}, ` +
      'a file such as ./my-extractor.js, or a package that is installed here.',
  );
}

/** The default export, or else every exported extractor. CommonJS exports come as the default's properties. */
function extractorsIn(module: { default?: { default?: unknown } }): Extractor[] {
  const defaults = [module.default, module.default?.default].filter(isExtractor);
  if (defaults.length > 0) return defaults.slice(0, 1);
  return [...new Set([...Object.values(module), ...Object.values(module.default ?? {})].filter(isExtractor))];
}

/** Loads the extractor in a user's file or installed package. `known` are the names to offer if there is neither. */
export async function loadExtractor(name: string, known: readonly string[]): Promise<Extractor> {
  const module: object = await import(locate(name, known).href).catch((error: unknown) => {
    throw badUsage(`${name} could not be loaded: ${describeError(error).message}`);
  });
  const found = extractorsIn(module);
  if (found.length === 1) return found[0];
  throw badUsage(
    found.length === 0
      ? `${name} exports no extractor. Export what defineExtractor returns.`
      : `${name} exports ${found.length} extractors. Make one of them the default export.`,
  );
}
