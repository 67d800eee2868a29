import { fileURLToPath } from 'node:url';
import { context } from 'esbuild';

const HOST = '127.0.0.1';

export interface Site {
  url: string;
  close(): Promise<void>;
}

/** Serves the built page to this computer alone, on the first free port from 8000. */
export async function serve(): Promise<Site> {
  const server = await context({});
  const { port } = await server.serve({ host: HOST, servedir: fileURLToPath(new URL('../dist', import.meta.url)) });
  return { url: `http://${HOST}:${port}/`, close: () => server.dispose() };
}
