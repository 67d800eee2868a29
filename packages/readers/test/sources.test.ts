import { statSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { INPUT_FORMATS, listFiles, MAX_DOCUMENT_BYTES, readDocuments, readFile, readText } from '../src/index.js';
import { articleIn, entriesOf, folderOf, outcomes, read, streamOf } from './fixtures.js';

const TEXT = 'A “café” costs €3.\n';
const utf16 = Buffer.from(`\ufeff${TEXT}`, 'utf16le');
const windows = Buffer.from('A \x93caf\xe9\x94 costs \x803.\n', 'latin1');

describe('encodings', () => {
  it.each([
    ['UTF-8', Buffer.from(TEXT), undefined],
    ['marked UTF-8', Buffer.from(`\ufeff${TEXT}`), undefined],
    ['UTF-16LE', utf16, undefined],
    ['UTF-16BE', Buffer.from(utf16).swap16(), undefined],
    ['gzipped UTF-16', gzipSync(utf16), undefined],
    ['a named encoding', windows, 'windows-1252'],
    ['a mark that contradicts the name', utf16, 'windows-1252'],
  ])('reads %s, whole or a byte at a time', async (_, bytes, encoding) => {
    expect(await readText(streamOf(bytes), { encoding })).toBe(TEXT);
    expect(outcomes(await entriesOf(streamOf(bytes, 1), { encoding }))).toEqual([TEXT]);
  });

  it.each([
    ['another encoding', windows, 'INVALID_ENCODING', '"encoding"'],
    ['half a UTF-16 character', utf16.subarray(0, -1), 'INVALID_ENCODING', 'UTF-16LE'],
    ['unmarked UTF-16', utf16.subarray(2), 'BINARY_FILE', '"encoding" utf-16le'],
    ['a picture', Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01', 'latin1'), 'BINARY_FILE', 'binary'],
    ['RTF', '{\\rtf1 words}', 'UNSUPPORTED_FORMAT', 'DOCX'],
    ['cut gzip', gzipSync(TEXT).subarray(0, 15), 'DAMAGED_FILE', 'cut short'],
  ])('refuses %s', async (_, bytes, code, remedy) => {
    expect(await read('a.txt', bytes)).toMatchObject([{ error: { code, message: expect.stringContaining(remedy) } }]);
  });

  it.each([
    ['euc-kr', [0x8c, 0x63], '똠'],
    ['big5', [0x87, 0x40], '䏰'],
    ['iso-8859-16', [0xba], 'ș'],
  ])('decodes %s as the standard says', async (encoding, bytes, text) => {
    expect(outcomes(await read('a.txt', Uint8Array.from(bytes), { encoding }))).toEqual([text]);
  });

  it('takes a stray NUL and a typed replacement character for text', async () => {
    expect(outcomes(await read('a.txt', 'one\0two \ufffd'))).toEqual(['one\0two \ufffd']);
  });

  it.each([{ encoding: 'klingon' }, { format: 'xml' as never }])('throws for the option %o', async (options) => {
    await expect(readDocuments(streamOf(''), options)).rejects.toMatchObject({ code: 'INVALID_OPTION' });
  });
});

describe('sources', () => {
  it.each([
    ['a.txt', '', false],
    ['a.json', '{\n "text": "a"\n}', false],
    ['a.json', '{\n "text": "a"\n}\n{\n "text": "b"\n}', true],
    ['a.json', '[{"text": "a"}]', true],
    ['a.JSONL.gz', gzipSync('{"text": "a"}'), true],
    ['a.csv', 'text\na', true],
  ])('tells whether %s holding %j is a collection', async (name, content, collection) => {
    expect((await readDocuments(streamOf(content), { name })).collection).toBe(collection);
  });

  it.each([
    ['<!DOCTYPE html><p>Tides</p>', undefined, 'Tides'],
    ['<!-- saved -->\n<html><p>Tides</p>', undefined, 'Tides'],
    ['{"text": "Tides"}\n', undefined, 'Tides'],
    ['{"text": "Tides"}', 'text', '{"text": "Tides"}'],
    ['[1] Tides {and} more', undefined, '[1] Tides {and} more'],
    ['*Tides*', 'markdown', 'Tides'],
  ] as const)('reads the stream %j in the format %s', async (content, format, text) => {
    expect(outcomes(await entriesOf(streamOf(content), { format }))).toEqual([text]);
  });

  it('names a missing file', async () => {
    expect(outcomes(await entriesOf('absent.txt'))).toEqual(['FILE_NOT_FOUND at absent.txt']);
    await expect(readText('absent.txt')).rejects.toThrow('absent.txt: no such file');
  });

  it('reads a folder in order, past bad files, hidden files and loops', async () => {
    const folder = folderOf({
      '10.txt': 'ten',
      '2.md': '*two*',
      '3.pdf': 'no PDF',
      '.git/config': 'hidden',
      '~$lock.docx': 'hidden',
      'more/a.jsonl': '{"text":"a"}\n{"text":"b"}',
    });
    symlinkSync(folder, join(folder, 'more/loop'));
    const entries = await entriesOf(folder);
    expect(entries.map(({ place, text, error }) => [relative(folder, place), error?.code ?? text])).toEqual([
      ['2.md', 'two'],
      ['3.pdf', 'DAMAGED_FILE'],
      ['10.txt', 'ten'],
      ['more/a.jsonl:1', 'a'],
      ['more/a.jsonl:2', 'b'],
    ]);
  });

  it.each([
    [undefined, ['a.md', 'notes', 'old/b.txt'], 5],
    ['*.MD', ['a.md'], 0],
    ['old/**', ['old/b.txt'], 1],
    [['*.{css,txt}', '!old/*.txt'], ['site.css'], 1],
  ])('lists the documents that match %j, and counts what it skips', (glob, names, skipped) => {
    const all = ['a.md', 'notes', 'out.txt', 'site.css', 'pier.JPG', 'old/b.txt', 'old/c.png', 'node_modules/x/d.md'];
    const folder = folderOf(Object.fromEntries(all.map((name) => [name, 'words'])));
    expect(listFiles(folder, { glob, except: statSync(join(folder, 'out.txt')) })).toEqual({
      folder: true,
      files: names.map((name) => ({ path: join(folder, name), size: 5 })),
      skipped,
    });
  });

  it('reads a file that is named outright, whatever its kind, unless it is the one to leave out', async () => {
    const path = join(folderOf({ 'site.css': 'words' }), 'site.css');
    expect(await readFile(path)).toMatchObject([{ id: path, text: 'words' }]);
    expect(listFiles(path).files).toHaveLength(1);
    expect(listFiles(path, { except: statSync(path) })).toMatchObject({ files: [], skipped: 1 });
  });

  it('keeps the order of small, large and packed files', async () => {
    const texts = ['a', 'b '.repeat(200_000), 'c', 'd', ''];
    const folder = folderOf(
      Object.fromEntries(texts.map((text, at) => [`${at}.txt`, at === 3 ? gzipSync(text) : text])),
    );
    expect(outcomes(await entriesOf(folder))).toEqual(texts);
  });

  it('reports an empty folder', async () => {
    expect(await entriesOf(folderOf({}))).toMatchObject([{ error: { code: 'EMPTY_FOLDER' } }]);
  });

  it('reports progress through a file', async () => {
    const folder = folderOf({ 'a.jsonl': '{"text":"tides"}\n'.repeat(120_000) });
    const source = await readDocuments(join(folder, 'a.jsonl'));
    const steps = [];
    for await (const batch of source.batches) if (batch.length > 0) steps.push(source.progress());
    expect(steps[0]).toBeLessThan(0.5);
    expect(steps.at(-1)).toBe(1);
  });

  it('closes a stream that is left early', async () => {
    const stream = streamOf('{"text":"tides"}\n'.repeat(100), 20);
    for await (const batch of (await readDocuments(stream)).batches) if (batch.length > 0) break;
    expect(stream.destroyed).toBe(true);
  });

  it('reads a document at the limit, and refuses one that unpacks to a byte more', async () => {
    const full = Buffer.alloc(MAX_DOCUMENT_BYTES, 'a ');
    expect((await articleIn('a.txt', full)).text.length).toBe(MAX_DOCUMENT_BYTES);
    const packed = Buffer.concat([gzipSync(full), gzipSync('a')]);
    expect(outcomes(await read('a.gz', packed))).toEqual(['INPUT_TOO_LARGE at a.gz']);
  });

  it('gives the same article from each sample', async () => {
    const articles = [];
    for (const extension of ['md', 'html', 'docx', 'pdf']) {
      const path = fileURLToPath(new URL(`../../../samples/formats/article.${extension}`, import.meta.url));
      const [{ title, text }] = await entriesOf(path);
      articles.push({ title, text });
    }
    expect(articles[0].title).toBe('Heat pumps in old houses');
    expect(articles).toEqual(Array(4).fill(articles[0]));
  });

  it('meets any input in any format with documents or known, one-line errors', async () => {
    const marks = [
      '{',
      '}',
      '[',
      ']',
      '"',
      ',',
      '\n',
      '\r',
      '\\',
      'text',
      ':',
      '<p>',
      '</p>',
      '<h1>',
      '# ',
      '---',
      ' ',
      'é',
    ];
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...INPUT_FORMATS),
        fc.array(fc.constantFrom(...marks), { maxLength: 40, size: 'max' }),
        async (format, parts) => {
          for (const { text, error } of await read('a', parts.join(''), { format })) {
            if (error) expect(`${error.code} ${error.message}`).not.toMatch(/^UNREADABLE_FILE|\p{Cc}/u);
            else expect(text).toBeTypeOf('string');
          }
        },
      ),
      { seed: 1, numRuns: 1000 },
    );
  });
});
