import { isAscii } from 'node:buffer';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import type { Plugin } from 'esbuild';
import { COMMAND_FOLDER } from './options.js';

const LEAST_LENGTH = 10_000;
const STRING_LITERAL = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'/g;

/** Writes a long string to a file, and gives the code that reads it. */
function moveOut(literal: string): string {
  if (literal.length < LEAST_LENGTH) return literal;
  const bytes = Buffer.from(runInNewContext(literal) as string);
  if (!isAscii(bytes)) return literal;
  const file = `models/${createHash('sha256').update(bytes).digest('hex').slice(0, 12)}.txt`;
  mkdirSync(join(COMMAND_FOLDER, 'models'), { recursive: true });
  writeFileSync(join(COMMAND_FOLDER, file), bytes);
  return `/* @__PURE__ */ require('node:fs').readFileSync(\`\${__dirname}/${file}\`, 'latin1')`;
}

/** Puts the models' long strings in files of their own, which are read several times as fast as source code. */
export const moveModelsOut: Plugin = {
  name: 'move-models-out',
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.generated\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(STRING_LITERAL, moveOut),
    })),
};
