import { serve } from './serve.js';

const { url } = await serve();
console.log(`The playground is at ${url} (Ctrl+C stops it)`);
