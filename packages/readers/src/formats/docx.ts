import { KeygistError } from '@keygist/core';
import { unzipSync } from 'fflate';
import { Parser } from 'htmlparser2';
import { articleOf, tidy, titleProperty } from '../article.js';
import { MAX_CONTAINER_BYTES, MAX_DOCUMENT_BYTES, tooLarge } from '../limits.js';
import type { Article } from '../types.js';

interface Paragraph {
  text: string;
  style: string;
  /** Whether a tracked change deletes its end, and so joins it to the next. */
  runsOn?: boolean;
}

type Attributes = Record<string, string>;

interface Handlers {
  onopentag(tag: string, attributes: Attributes): void;
  ontext?(text: string): void;
  onclosetag?(tag: string): void;
}

const BODY = /^word\/document\d*\.xml$/;
const STYLES = 'word/styles.xml';
const PROPERTIES = 'docProps/core.xml';
const SLICE_BYTES = 65536;

/** A file may call a namespace what it likes. These are the prefixes that Word gives them, in its strict form too. */
const PREFIXES: [namespace: RegExp, prefix: string][] = [
  [/wordprocessingml(\/2006)?\/main$/, 'w'],
  [/markup-compatibility/, 'mc'],
  [/purl\.org\/dc\/elements/, 'dc'],
];

/** Text moved away under tracked changes, the second copy of a text box, and phonetic guides. */
const SKIPPED = new Set(['w:moveFrom', 'w:del', 'mc:Fallback', 'w:rt']);
const MARKS = new Map([
  ['w:tab', ' '],
  ['w:br', '\n'],
  ['w:cr', '\n'],
  ['w:noBreakHyphen', '-'],
]);

function unzip(bytes: Uint8Array): Record<string, Uint8Array> {
  let size = 0;
  let parts;
  try {
    parts = unzipSync(bytes, {
      filter: ({ name, originalSize }) =>
        (BODY.test(name) || name === STYLES || name === PROPERTIES) && (size += originalSize) <= MAX_CONTAINER_BYTES,
    });
  } catch {
    throw new KeygistError(
      'DAMAGED_FILE',
      'this is not a whole DOCX file; open it in a word processor and save it again',
    );
  }
  if (size > MAX_CONTAINER_BYTES) throw tooLarge('the unpacked document', MAX_CONTAINER_BYTES);
  return parts;
}

/** The handlers, called with each tag under Word's own prefix, and each attribute under none. */
function withUsualPrefixes({ onopentag, ontext, onclosetag }: Handlers): Handlers {
  const prefixes = new Map<string, string>();
  const localName = (name: string): string => name.slice(name.indexOf(':') + 1);
  const usual = (tag: string): string => {
    const prefix = prefixes.get(tag.slice(0, Math.max(0, tag.indexOf(':'))));
    return prefix ? `${prefix}:${localName(tag)}` : tag;
  };
  return {
    onopentag(tag: string, written: Attributes): void {
      const attributes: Attributes = {};
      for (const name in written) {
        if (!name.startsWith('xmlns')) attributes[localName(name)] = written[name];
        else prefixes.set(name.slice('xmlns:'.length), PREFIXES.find(([uri]) => uri.test(written[name]))?.[1] ?? '');
      }
      onopentag(usual(tag), attributes);
    },
    ontext,
    onclosetag: (tag) => onclosetag?.(usual(tag)),
  };
}

/** Goes by slices, so that the markup, which is many times the text, is never one string. */
function parseXml(xml: Uint8Array | undefined, handlers: Handlers): void {
  if (!xml) return;
  const parser = new Parser(withUsualPrefixes(handlers), { xmlMode: true });
  const decoder = new TextDecoder('utf-8', { fatal: true });
  for (let start = 0; start < xml.length; start += SLICE_BYTES) {
    parser.write(decoder.decode(xml.subarray(start, start + SLICE_BYTES), { stream: true }));
  }
  parser.end();
}

/** A style's id follows the language of the word processor, but the name of a built-in style does not. */
function readStyleNames(xml: Uint8Array | undefined): Map<string, string> {
  const names = new Map<string, string>();
  let id = '';
  parseXml(xml, {
    onopentag(tag: string, attributes: Attributes): void {
      if (tag === 'w:style') id = attributes.styleId;
      if (tag === 'w:name') names.set(id, attributes.val);
    },
  });
  return names;
}

function readStatedTitle(xml: Uint8Array | undefined): string {
  let title = '';
  let inside = false;
  parseXml(xml, {
    onopentag: (tag) => void (inside = tag === 'dc:title'),
    ontext: (text) => void (title += inside ? text : ''),
    onclosetag: () => void (inside = false),
  });
  return titleProperty(title);
}

function readParagraphs(xml: Uint8Array, styleNames: Map<string, string>): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  // A text box puts paragraphs inside a paragraph.
  const open: Paragraph[] = [];
  let skipped = 0;
  let inText = false;
  let hidden = false;
  let size = 0;
  let inProperties = false;
  let carried = '';
  function append(text: string): void {
    const paragraph = open.at(-1);
    if (!paragraph || skipped > 0 || hidden) return;
    size += text.length;
    if (size > MAX_DOCUMENT_BYTES) throw tooLarge();
    paragraph.text += text;
  }
  parseXml(xml, {
    onopentag(tag: string, { val: value = '' }: Attributes): void {
      inText = tag === 'w:t';
      const paragraph = open.at(-1);
      if (paragraph && inProperties && (tag === 'w:del' || tag === 'w:moveFrom')) paragraph.runsOn = true;
      if (SKIPPED.has(tag)) skipped++;
      else if (tag === 'w:p') open.push({ text: '', style: '' });
      else if (tag === 'w:pPr') inProperties = true;
      else if (tag === 'w:r') hidden = false;
      else if (tag === 'w:vanish') hidden = !/^(0|false|off)$/.test(value);
      else if (tag === 'w:pStyle' && paragraph) paragraph.style ||= styleNames.get(value) ?? value;
      else if (MARKS.has(tag)) append(MARKS.get(tag) ?? '');
    },
    ontext(text: string): void {
      if (inText) append(text);
    },
    onclosetag(tag: string): void {
      inText = false;
      if (SKIPPED.has(tag)) skipped--;
      const paragraph = tag === 'w:p' ? open.pop() : undefined;
      if (tag === 'w:pPr') inProperties = false;
      if (!paragraph) return;
      const text = carried + paragraph.text;
      carried = paragraph.runsOn ? text : '';
      if (!paragraph.runsOn && text.trim()) paragraphs.push({ ...paragraph, text: text.trim() });
    },
  });
  return carried.trim() ? [...paragraphs, { text: carried.trim(), style: '' }] : paragraphs;
}

/** The body of a Word document, without headers, footers, comments, code or the table of contents. */
export function read(bytes: Uint8Array): Article {
  const parts = unzip(bytes);
  const body = Object.keys(parts).find((name) => BODY.test(name));
  if (body === undefined) {
    throw new KeygistError(
      'UNSUPPORTED_FORMAT',
      'this is a zip file but not a Word document; unpack an archive, save a spreadsheet as CSV, or save a text as DOCX',
    );
  }
  const paragraphs = readParagraphs(parts[body], readStyleNames(parts[STYLES])).filter(
    ({ style }) => !/^(toc ?(\d|heading)|source ?code)$/i.test(style),
  );
  if (paragraphs.length === 0) {
    throw new KeygistError('NO_TEXT', 'the document holds no text; if its pages are pictures, run them through OCR');
  }
  const heading =
    paragraphs.find(({ style }) => /^title$/i.test(style)) ??
    paragraphs.slice(0, 1).find(({ style }) => /^heading ?1$/i.test(style));
  return articleOf(
    paragraphs.filter((paragraph) => paragraph !== heading).map(({ text }) => text),
    heading ? tidy(heading.text) : readStatedTitle(parts[PROPERTIES]),
  );
}
