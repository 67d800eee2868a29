import type { Readable } from 'node:stream';
import { INPUT_FORMATS, type ReadOptions, readText } from '@keygist/readers';
import { badUsage } from './errors.js';
import { choice, text, type Values } from './flags.js';
import { tell } from './terminal.js';

export const INPUT_FLAGS = {
  inputFormat: choice(INPUT_FORMATS, 'what the input is, where its name does not tell'),
  encoding: text('NAME', 'the encoding of the input, such as windows-1252 (default: UTF-8)'),
  textField: text('NAME', "the column or key of a record's text (default: text)"),
  titleField: text('NAME', 'that of its title (default: title)'),
  idField: text('NAME', 'that of its id (default: id)'),
};

export function readOptions(values: Values<typeof INPUT_FLAGS>): ReadOptions {
  const { inputFormat: format, encoding, textField, titleField, idField } = values;
  return { format, encoding, textField, titleField, idField };
}

export const STANDARD_INPUT = '-';

/** The paths to read: standard input if none is given. */
export function pathsOf(operands: string[]): string[] {
  if (operands.indexOf(STANDARD_INPUT) !== operands.lastIndexOf(STANDARD_INPUT)) {
    throw badUsage('Standard input can be read only once. Give - once.');
  }
  return operands.length > 0 ? operands : [STANDARD_INPUT];
}

export function nameOf(path: string): string {
  return path === STANDARD_INPUT ? 'stdin' : path;
}

export function sourceOf(path: string): string | Readable {
  if (path !== STANDARD_INPUT) return path;
  if (process.stdin.isTTY) {
    const end = process.platform === 'win32' ? 'Ctrl-Z and Enter' : 'Ctrl-D';
    tell(`reading what you type, up to ${end}. To read a file, press Ctrl-C and name it.`);
  }
  return process.stdin;
}

/** A file of words, a line each or with spaces or commas between, quoted or not. A line that starts with # is a note. */
export async function readWords(path: string | undefined, encoding?: string): Promise<string[] | undefined> {
  if (path === undefined) return undefined;
  return (await readText(path, { encoding })).replace(/^[ \t]*#.*/gm, '').match(/[^\s,;"[\]]+/g) ?? [];
}
