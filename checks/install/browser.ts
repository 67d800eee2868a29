import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

/** A module and all that it imports as one minified script. It rejects if any of that needs a module of Node's. */
export async function browserBundle(project: string, contents: string): Promise<{ code: string; gzipped: number }> {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: project },
    bundle: true,
    minify: true,
    platform: 'browser',
    globalName: 'bundle',
    write: false,
    logLevel: 'silent',
  });
  const [{ text }] = outputFiles;
  return { code: text, gzipped: gzipSync(text).length };
}
