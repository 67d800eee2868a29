import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { context } from 'esbuild';

const HOST = '127.0.0.1';
const BUILT = fileURLToPath(new URL('../dist', import.meta.url));

export interface Site {
  url: string;
  close(): Promise<void>;
}

/** Serves the built page to this computer alone, on the first free port from 8000. */
export async function serve(servedir = BUILT): Promise<Site> {
  if (!existsSync(join(servedir, 'index.html'))) {
    throw new Error('The playground is not built. Run "npm run playground" at the root of the repository.');
  }
  const server = await context({});
  const { port } = await server.serve({ host: HOST, servedir });
  return { url: `http://${HOST}:${port}/`, close: () => server.dispose() };
}
