import { extname } from 'node:path';
import { KeygistError } from '@keygist/core';
import type { InputFormat } from './types.js';

const EXTENSIONS = new Map<string, InputFormat>([
  ['.txt', 'text'],
  ['.md', 'markdown'],
  ['.markdown', 'markdown'],
  ['.mdx', 'markdown'],
  ['.html', 'html'],
  ['.htm', 'html'],
  ['.xhtml', 'html'],
  ['.pdf', 'pdf'],
  ['.docx', 'docx'],
  ['.json', 'json'],
  ['.jsonl', 'jsonl'],
  ['.ndjson', 'jsonl'],
  ['.csv', 'csv'],
  ['.tsv', 'tsv'],
  ['.tab', 'tsv'],
]);

export function formatOfName(name: string): InputFormat | undefined {
  return EXTENSIONS.get(extname(name.toLowerCase().replace(/\.gz$/, '')));
}

/** The format that a file's signature proves, whatever its name. */
export function formatOfSignature(head: Buffer): InputFormat | undefined {
  const signature = head.toString('latin1', 0, 5);
  if (signature === '%PDF-') return 'pdf';
  if (signature.startsWith('PK\x03\x04')) return 'docx';
  if (signature === '{\\rtf' || signature.startsWith('\xd0\xcf\x11\xe0')) {
    throw new KeygistError(
      'UNSUPPORTED_FORMAT',
      'this is an RTF, an older Office file or one locked by a password; save it as DOCX or CSV without a password',
    );
  }
  return undefined;
}

/** For standard input and files without a known extension. */
export function formatOfOpening(opening: string): InputFormat {
  if (/^\s*(<\?xml[^>]*>\s*)?<(!doctype html|html)[\s>]/i.test(opening)) return 'html';
  return /^\s*(\[\s*)?\{\s*"[^"\n]*"\s*:/.test(opening) ? 'jsonl' : 'text';
}

/** Tools put either name on either layout: Spark writes JSON Lines to `.json`, and jq indents what it writes to `.jsonl`. */
export function jsonLayout(opening: string, named: 'json' | 'jsonl'): 'json' | 'jsonl' {
  if (/^\s*(\[\s*\{|\{[\r\n]+[ \t]+"|\{.*\}\r\{)/.test(opening)) return 'json';
  return /^\s*\{.*\}\s*\n\{/.test(opening) ? 'jsonl' : named;
}
