import { KeygistError } from '@keygist/core';

const EXTENSIONS = {
  text: 'txt text',
  markdown: 'md markdown mdx',
  html: 'html htm xhtml',
  pdf: 'pdf',
  docx: 'docx',
  subtitles: 'vtt srt',
  eml: 'eml',
  mbox: 'mbox',
  json: 'json',
  jsonl: 'jsonl ndjson',
  csv: 'csv',
  tsv: 'tsv tab',
};

export type InputFormat = keyof typeof EXTENSIONS;

export const INPUT_FORMATS = Object.keys(EXTENSIONS) as readonly InputFormat[];

const FORMATS = new Map(INPUT_FORMATS.flatMap((format) => EXTENSIONS[format].split(' ').map((name) => [name, format])));

const RECORD_FORMATS = ['json', 'jsonl', 'csv', 'tsv', 'mbox'] as const;

export type RecordFormat = (typeof RECORD_FORMATS)[number];

/** Kinds of file that cannot be read, by their first bytes. */
const REFUSED: [signature: string, message: string][] = [
  ['{\\rtf', 'this is an RTF file; save it as DOCX or plain text'],
  [
    '\xd0\xcf\x11\xe0',
    'this is an older Office file, or one locked by a password; save it as DOCX, CSV or EML without a password',
  ],
  ['\x1f\x8b', 'this is gzip data; unpack it first'],
];

export const SIGNATURE_BYTES = 5;

/** What may stand before a page's first tag. */
const PAGE_OPENING = /^(?:\s|<\?xml[^>]*>|<!--(?:(?!-->)[^])*-->)*<(?:!doctype html|html|head|body)[\s>]/i;
const SUBTITLES_OPENING = /^\s*(?:WEBVTT\s|\d+\s+\d+:\d\d:\d\d[,.]\d+ +--> )/;
const MAILBOX_OPENING = /^From \S+ .*\d:\d\d.*\r?\n[\w-]+:/;
/** Headers that a mail program writes, and that nobody types above a pasted message. */
const MAIL_OPENING = /^(?:[\w-]+:.*\r?\n(?:[ \t].*\r?\n)*)+?(?:mime-version|message-id):/i;
const JSON_OPENING = /^\s*(\[\s*)?\{\s*"[^"\n]*"\s*:/;
/** Two lines that are each an object, with no comma between them, as only JSON Lines has. */
const OBJECT_LINES = /^\{.*\}\s*[\r\n]\{/m;

export function holdsRecords(format: InputFormat): format is RecordFormat {
  return (RECORD_FORMATS as readonly string[]).includes(format);
}

/** In lower case, and without a last `.gz`. */
export function extensionOf(name: string): string {
  return /\.([^./\\]+?)(?:\.gz)?$/i.exec(name)?.[1].toLowerCase() ?? '';
}

export function formatOfName(name: string): InputFormat | undefined {
  return FORMATS.get(extensionOf(name));
}

/** The format that a file's signature proves, whatever its name. */
export function formatOfSignature(head: Uint8Array): InputFormat | undefined {
  const signature = String.fromCharCode(head[0], head[1], head[2], head[3], head[4]);
  if (signature === '%PDF-') return 'pdf';
  if (signature.startsWith('PK\x03\x04')) return 'docx';
  const refused = REFUSED.find(([start]) => signature.startsWith(start));
  if (refused) throw new KeygistError('UNSUPPORTED_FORMAT', refused[1]);
  return undefined;
}

/** For standard input and files without a known extension. */
export function formatOfOpening(opening: string): InputFormat {
  if (PAGE_OPENING.test(opening)) return 'html';
  if (SUBTITLES_OPENING.test(opening)) return 'subtitles';
  if (MAILBOX_OPENING.test(opening)) return 'mbox';
  if (MAIL_OPENING.test(opening)) return 'eml';
  const afterBadLine = /^.*\r?\n\{".*\}\r?\n\{"/.test(opening);
  return JSON_OPENING.test(opening) || afterBadLine ? 'jsonl' : 'text';
}

/** Tools put either name on either layout: Spark writes JSON Lines to `.json`, and jq indents what it writes to `.jsonl`. */
export function jsonLayout(opening: string, named: 'json' | 'jsonl'): 'json' | 'jsonl' {
  if (OBJECT_LINES.test(opening)) return 'jsonl';
  return /^\s*(\[\s*\{|\{[\r\n]+[ \t]+")/.test(opening) ? 'json' : named;
}
