import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parseDocument, parseDocuments } from '../src/portable.js';

it.each([
  ['# Tides\n\n*Marée*', 'markdown'],
  ['<meta charset=windows-1252><h1>Tides</h1><p>Marée</p>', 'html'],
  ['title,text\nTides,Marée', { name: 'a.csv' }],
  ['{"title": "Tides", "text": "Marée"}', undefined],
] as const)('reads the string %j', async (content, format) => {
  expect(await parseDocument(content, format)).toEqual({ title: 'Tides', text: 'Marée' });
});

it.each(['docx', 'pdf'])('knows a %s by its bytes, and leaves them to the caller', async (extension) => {
  const { buffer } = new Uint8Array(
    readFileSync(new URL(`../../../samples/formats/article.${extension}`, import.meta.url)),
  );
  expect((await parseDocument(buffer)).title).toBe('Heat pumps in old houses');
  expect(buffer.byteLength).toBeGreaterThan(0);
});

it('gives a bad record its place among the others', async () => {
  const entries = await parseDocuments('{"text": "a"}\n{', { name: 'a.jsonl' });
  expect(entries).toMatchObject([{ text: 'a' }, { place: 'a.jsonl:2', error: { code: 'INVALID_JSON' } }]);
});

it.each([
  ['{\\rtf1 words}', /RTF.*DOCX/],
  [Uint8Array.of(0x1f, 0x8b, 8), /gzip/],
  ['{"text": "a"}\n{"text": "b"}', /2 records.*parseDocuments/],
  [undefined as never, /must be a string/],
])('throws the cause for %j', async (content, message) => {
  await expect(parseDocument(content)).rejects.toThrow(message);
});
