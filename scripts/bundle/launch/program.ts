import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';

export const PROGRAM_FILE = 'program.js';
export const CACHE_FILE = 'program.cache';

export interface Program {
  /** Runs the command in `process.argv`. */
  main(): Promise<unknown>;
  worker(): Promise<{ default(task: unknown): Promise<unknown> }>;
}

/** V8 ignores a cache from another version of Node, and then compiles the source. */
export function compile(folder: string): Script {
  const [filename, cache] = [join(folder, PROGRAM_FILE), join(folder, CACHE_FILE)];
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  return new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
}

/** Hands the script what a module would have, and gets its two entry points back on the same object. */
export function load(script: Script, folder: string, require: NodeJS.Require): Program {
  const host = {
    url: pathToFileURL(join(folder, PROGRAM_FILE)).href,
    require,
    import: (url: string) => import(url),
    readAscii: (file: string) => readFileSync(join(folder, file), 'latin1'),
  };
  script.runInThisContext()(host);
  return host as typeof host & Program;
}
