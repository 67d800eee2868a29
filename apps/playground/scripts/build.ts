import { build } from 'esbuild';

await build({
  entryPoints: {
    index: 'src/page/index.html',
    page: 'src/page/main.ts',
    style: 'src/page/style.css',
    worker: 'src/worker/main.ts',
  },
  outdir: 'dist',
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2023',
  charset: 'utf8',
  loader: { '.html': 'copy', '.txt': 'text' },
  // Megabytes that load only for `tagger: 'en-pos'`, which the page never asks for.
  external: ['@keygist/tagger-en-pos'],
});
