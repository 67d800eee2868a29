import { serve } from './serve.js';

try {
  const { url } = await serve();
  console.log(`The playground is at ${url} (Ctrl+C stops it)`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
