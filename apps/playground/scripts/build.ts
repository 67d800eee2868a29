import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import { lateImports } from './late-imports.js';

// The parts' names hold hashes, so those of an earlier build would stay.
rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: {
    index: 'src/page/index.html',
    page: 'src/page/main.ts',
    style: 'src/page/style.css',
    worker: 'src/worker/main.ts',
    reader: 'src/worker/reader.ts',
  },
  outdir: 'dist',
  chunkNames: 'parts/[name]-[hash]',
  bundle: true,
  splitting: true,
  minify: true,
  format: 'esm',
  target: 'es2025',
  charset: 'utf8',
  loader: { '.html': 'copy', '.txt': 'text' },
  // Megabytes that load only for `tagger: 'en-pos'`, which the page never asks for.
  external: ['@keygist/tagger-en-pos'],
  plugins: [lateImports],
});
