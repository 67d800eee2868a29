import { isAscii } from 'node:buffer';
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import type { Plugin } from 'rolldown';
import { COMMAND_FOLDER } from './options.js';

const LEAST_LENGTH = 10_000;
const STRING_LITERAL = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'/g;

/** Writes a text to a file, and gives the code that reads it. */
function moveOut(text: string): string {
  const bytes = Buffer.from(text);
  const file = `models/${createHash('sha256').update(bytes).digest('hex').slice(0, 12)}.txt`;
  mkdirSync(join(COMMAND_FOLDER, 'models'), { recursive: true });
  writeFileSync(join(COMMAND_FOLDER, file), bytes);
  return `/* @__PURE__ */ require('node:fs').readFileSync(\`\${__dirname}/${file}\`, '${isAscii(bytes) ? 'latin1' : 'utf8'}')`;
}

function moveLiteralOut(literal: string): string {
  return literal.length < LEAST_LENGTH ? literal : moveOut(runInNewContext(literal) as string);
}

/** Puts the models' long strings in files of their own, which are read several times as fast as source code. */
export const moveModelsOut: Plugin = {
  name: 'move-models-out',
  transform: { filter: { id: /\.generated\.js$/ }, handler: (code) => code.replace(STRING_LITERAL, moveLiteralOut) },
};
