import type { Manual } from './command.js';
import { flagFor } from './flags.js';

const WIDTH = 80;

function wrap(text: string, indent = 0): string {
  const line = new RegExp(`\\S.{0,${WIDTH - indent - 1}}(?=\\s|$)|\\S+`, 'g');
  return (text.match(line) ?? []).join(`\n${' '.repeat(indent)}`);
}

function definitions(rows: readonly (readonly [term: string, meaning: string])[]): string {
  const indent = Math.max(...rows.map(([term]) => term.length)) + 4;
  return rows.map(([term, meaning]) => `  ${term}`.padEnd(indent) + wrap(meaning, indent)).join('\n');
}

export function overview(commands: readonly { name: string; summary: string }[]): string {
  return `Keyphrases and extractive summaries from your documents.

Usage:
  keygist COMMAND [FILE…] [options]

Commands:
${definitions(commands.map(({ name, summary }) => [name, summary]))}

Options:
  -h, --help     show this, or after a command its options and examples
  -v, --version  show the version

The exit status is 0 for success, 1 for bad input and 2 for bad usage.
`;
}

export function commandHelp(name: string, { usage, about, flags, examples }: Manual): string {
  const options = Object.entries(flags).map(
    ([key, { placeholder = '', help }]) => [`${flagFor(key)} ${placeholder}`, help] as const,
  );
  return `Usage:
${usage.map((form) => `  keygist ${name} ${form} [options]`).join('\n')}

${wrap(about)}

Options:
${definitions(options)}

Examples:
${examples.map((example) => `  keygist ${name} ${example}`).join('\n')}
`;
}
