import { isAscii } from 'node:buffer';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';
import ts from 'typescript';

const LEAST_LENGTH = 10_000;

function longStrings(node: ts.Node): ts.StringLiteralLike[] {
  if (!ts.isStringLiteralLike(node)) return node.getChildren().flatMap(longStrings);
  return node.text.length >= LEAST_LENGTH && isAscii(Buffer.from(node.text)) ? [node] : [];
}

/** Puts the models' long strings in files of their own, which are read several times as fast as source code. */
export const moveModelsOut: Plugin = {
  name: 'move-models-out',
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.generated\.js$/ }, ({ path }) => {
      let contents = readFileSync(path, 'utf8');
      mkdirSync('dist/models', { recursive: true });
      const source = ts.createSourceFile(path, contents, ts.ScriptTarget.Latest, true);
      for (const { text, pos, end } of longStrings(source).reverse()) {
        const file = `models/${createHash('sha256').update(text).digest('hex').slice(0, 12)}.txt`;
        writeFileSync(`dist/${file}`, text);
        contents = `${contents.slice(0, pos)} host.readAscii('${file}')${contents.slice(end)}`;
      }
      return { contents };
    }),
};
