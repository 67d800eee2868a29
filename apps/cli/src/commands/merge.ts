import { checkOut, readCounts, writeCounts } from '../collections/counts.js';
import { OUT_FLAG } from '../collections/flags.js';
import { defineCommand } from '../command.js';
import { pathsOf } from '../input.js';

export const command = defineCommand({
  usage: ['[COUNTS…]'],
  about: 'Adds up files from keygist count. With no COUNTS, or with -, it reads them from standard input, a line each.',
  flags: OUT_FLAG,
  examples: ['2025.counts 2026.counts --out blog.counts'],
  async run({ out }, operands) {
    checkOut(out);
    await writeCounts(await readCounts(pathsOf(operands)), out);
  },
});
