import { PassThrough } from 'node:stream';
import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_DOCUMENT_BYTES, readDocuments } from '../src/index.js';
import { entriesOf, outcomes, read, streamOf } from './fixtures.js';

const latin1 = (text: string) => Buffer.from(text, 'latin1');

describe('JSON and JSONL', () => {
  it('keeps the type of an id, every digit of a long one, and makes one where it lacks', async () => {
    const lines = ['{"id":0,', '{"id":"7",', '{"id":1234567890123456789,', '\n{'].map((start) => `${start}"text":""}`);
    const entries = await read('a.jsonl', lines.join('\r\n'));
    expect(entries.map(({ id }) => id)).toEqual([0, '7', '1234567890123456789', 'a.jsonl:5']);
    expect((await read('a.json', '[{"text":""},{"text":""}]')).map(({ id }) => id)).toEqual(['a.json#1', 'a.json#2']);
  });

  it('fails each bad line alone', async () => {
    const lines = [
      '{"text":"a"}',
      '{"text":',
      '7',
      '{"text":"\xe9"}',
      '{"id":5,"text":null}',
      '{"body":"x"}',
      '{"text":"b"}',
    ];
    const entries = await read('a.jsonl', latin1(lines.join('\n')));
    expect(outcomes(entries)).toEqual([
      'a',
      'INVALID_JSON at a.jsonl:2',
      'INVALID_RECORD at a.jsonl:3',
      'INVALID_ENCODING at a.jsonl:4',
      'INVALID_RECORD at a.jsonl:5',
      'MISSING_FIELD at a.jsonl:6',
      'b',
    ]);
    expect(entries[4].id).toBe(5);
    expect(entries[5].error?.message).toMatch(/found "body".*"textField"/);
  });

  it('fails each bad item of a list alone, and notices a cut list', async () => {
    expect(outcomes(await read('a.json', '[\n{"text":"]"},\n{text},\nnull,\n{"text":"b"},\n3]'))).toEqual([
      ']',
      'INVALID_JSON at a.json:3',
      'INVALID_RECORD at a.json:4',
      'b',
      'INVALID_RECORD at a.json:6',
    ]);
    expect(outcomes(await read('a.json', '[{"text":"a"},'))).toEqual(['a', 'INVALID_JSON at a.json']);
  });

  it('finds fields by other names, in any case, and by path', async () => {
    const record = '{"Key":1,"Head_Line":" T ","post":{"body":"a"},"Language":"fr"}';
    const options = { idField: 'key', titleField: 'head line', textField: 'post.body' };
    expect(await read('a.jsonl', record, options)).toMatchObject([{ id: 1, title: 'T', text: 'a', language: 'fr' }]);
  });

  it('reports a named field that no record has', async () => {
    const entries = await read('a.jsonl', '{"text":"a"}', { titleField: 'constructor' });
    expect(outcomes(entries)).toEqual(['a', 'MISSING_FIELD at a.jsonl']);
  });

  it.each([
    ['a.json', '{"text":"a"}\n{"text":"b"}\n'],
    ['a.jsonl', '[{"text":"a"},\n{"text":"b"}]'],
    ['a.jsonl', '{\n  "text": "a"\n}\n{\n  "text": "b"\n}'],
    ['a.jsonl', '{"text":"a"}\r{"text":"b"}'],
    ['a.jsonl', '\ufeff{"text":"a"}\n\ufeff{"text":"b"}'],
  ])('reads %s laid out as %j', async (name, content) => {
    expect(outcomes(await read(name, content))).toEqual(['a', 'b']);
  });

  it.each([
    ['a.jsonl', '[{"text":"cut', undefined],
    ['a.json', '{"text":"cut', undefined],
    ['a', 'Starting the export', undefined],
    ['a', '[{"text":"list"}]', 'jsonl'],
    ['a.json', `{"text":"${'long '.repeat(1000)}`, undefined],
  ] as const)('loses only a bad first line of %s (case %#)', async (name, first, format) => {
    const entries = await read(name, `${first}\n{"text":"a"}\n{"text":"b"}\n`, { format });
    expect(entries.map(({ text }) => text)).toEqual([undefined, 'a', 'b']);
  });

  it('takes the language "und" for none', async () => {
    expect((await read('a.jsonl', '{"text":"a","language":"und"}'))[0]).not.toHaveProperty('language');
  });

  it('carries chosen fields through, and lists those found when one is missing', async () => {
    const records = '{"text":"a","Stars":1,"by":{"name":"Ann"}}\n{"text":"b","stars":5}\n{"text":"c"}';
    const entries = await read('a.jsonl', records, { groupField: 'stars', keepFields: ['by.name', 'url'] });
    expect(entries).toMatchObject([
      { group: 1, kept: { 'by.name': 'Ann', url: null } },
      { group: 5, kept: { 'by.name': null, url: null } },
      { error: { message: 'no field "stars" (found "text"); name the right one with "groupField"' } },
      { error: { message: expect.stringContaining('no record has a field "url" (found "text", "Stars", "by")') } },
    ]);
    expect(entries[2].error?.wordedWith?.(() => '--group-by')).toMatch(/with --group-by$/);
    expect(() => structuredClone(entries)).not.toThrow();
  });

  it('keeps the records before the cut in a gzip file', async () => {
    const packed = gzipSync(Array.from({ length: 5000 }, (_, id) => `{"id":${id},"text":"a"}\n`).join(''));
    const entries = await read('a.jsonl.gz', packed.subarray(0, -2000));
    expect(entries.length).toBeGreaterThan(3000);
    expect(entries.at(-1)?.error?.code).toBe('DAMAGED_FILE');
  });

  it('delivers a record while the pipe is still open', async () => {
    const pipe = new PassThrough();
    pipe.write('{"text":"first"}\n');
    const batches = (await readDocuments(pipe)).batches[Symbol.asyncIterator]();
    expect((await batches.next()).value).toMatchObject([{ text: 'first' }]);
    pipe.write('{"text":"second"}\n');
    expect((await batches.next()).value).toMatchObject([{ text: 'second' }]);
  });
});

describe('CSV and TSV', () => {
  it.each([
    ['a.csv', 'id,title,text\n1,,"Café, ""tea"""\n'],
    ['a.csv', '\ufeffid;title;text\r\n1;;"Café, ""tea"""\r\n'],
    ['a.csv', 'sep=:\nid:text\n1:Café, "tea"'],
    ['a.csv', 'Export of the text, 2024;;\n;;\n ID ; Text ;\n;;\n1;Café, "tea";;\n\n'],
    ['a.csv', 'id, text\r1, "Café, ""tea"""\rid, text\r'],
    ['a.csv', Buffer.from('\ufeffid\ttext\r\n1\tCafé, "tea"', 'utf16le')],
    ['a.tsv', 'id\ttitle\ttext\n1\t\tCafé, "tea"\n'],
  ])('reads %s saved as %j', async (name, content) => {
    expect(await read(name, content)).toMatchObject([{ id: '1', text: 'Café, "tea"' }]);
  });

  it('takes a whole line for the text when there is one column', async () => {
    expect(outcomes(await read('a.csv', 'text\nSalt, pepper\n"Yes" she said'))).toEqual([
      'Salt, pepper',
      '"Yes" she said',
    ]);
  });

  it('names the row of an open quote, and gives back the rows after it', async () => {
    const entries = await read('a.csv', 'id,text\n1,"open\n2,"closed"\n3,"""Stay,\nplease,"" he said"');
    expect(outcomes(entries)).toEqual(['INVALID_CSV at a.csv:2', 'closed', '"Stay,\nplease," he said']);
  });

  it.each([
    ['a.tsv', 'id\ttext\na\t"We sail.\nb\tNo "rest" today\nc\t"Go', ['"We sail.', 'No "rest" today', '"Go']],
    ['a.tsv', 'id\ttext\na\t"We sail.\nb\tToday."\nc\t"Two\n\tlines"', ['"We sail.', 'Today."', 'Two\n\tlines']],
    ['a.csv', 'id,text\n1,"We sail.\n2,Today."\n3,"Paid\n1,200"', ['INVALID_CSV at a.csv:2', 'Today."', 'Paid\n1,200']],
    ['a.csv', 'by,text\nAnn,A 5" nail\nBo,"We sail.\nCy,Today."', ['A 5" nail', 'INVALID_CSV at a.csv:3', 'Today."']],
    ['a.csv', 'text\nA 5" nail\n"We sail.\nToday."', ['A 5" nail', '"We sail.', 'Today."']],
  ])('loses no row of %s written without quoting: %j', async (name, content, expected) => {
    expect(outcomes(await read(name, content))).toEqual(expected);
  });

  it('gives back every row of a TSV file, whatever quotes its cells hold', async () => {
    const texts = fc.array(fc.string({ unit: fc.constantFrom(...'a ,"'), minLength: 1 }), { size: 'medium' });
    await fc.assert(
      fc.asyncProperty(texts, async (values) => {
        const entries = await read('a.tsv', `id\ttext\n${values.map((text, id) => `${id}\t${text}\n`).join('')}`);
        expect(entries.map(({ id }) => id)).toEqual(values.map((_, id) => String(id)));
      }),
      { seed: 1 },
    );
  });

  it('keeps the first character of a cell', async () => {
    const cells = ['(a)', ')b', '/c', '_d'];
    expect(outcomes(await read('a.csv', `id,text\n${cells.map((cell) => `1,${cell}\n`).join('')}`))).toEqual(cells);
  });

  it('fails each bad row alone, at the line where it starts', async () => {
    const rows = ['id,text', '1,"a\r\nb"', '2,x,y', '3', '4,\xe9', '5,c', '6,"open', '7,d'];
    expect(outcomes(await read('a.csv', latin1(rows.join('\r\n'))))).toEqual([
      'a\r\nb',
      'INVALID_CSV at a.csv:4',
      'INVALID_CSV at a.csv:5',
      'INVALID_ENCODING at a.csv:6',
      'c',
      'INVALID_CSV at a.csv:8',
      'd',
    ]);
  });

  it.each([
    ['Survey\nno;body\n1;a', {}, /no column "text" \(found "no", "body"\).*"textField"/],
    ['text\na', { idField: 'key' }, /no column "key".*"idField"/],
    ['no,type,body\n1,photo,a\n2,text,b\n3,text,c', {}, /no column "text" \(found "no", "type", "body"/],
    ['who,type\nAnn,text\nBo,photo', {}, /unless line 2 is the header/],
    ['text\na', { groupField: 'stars' }, /no column "stars" \(found "text"\).*"groupField"/],
    ['text,text\na,b', {}, /2 columns are called "text"/],
  ])('refuses the header of %j', async (content, options, message) => {
    expect(await read('a.csv', content, options)).toMatchObject([
      { error: { message: expect.stringMatching(message) } },
    ]);
  });
});

describe('every kind of record', () => {
  type Rows = { id: string; text: string }[];
  const writers = {
    jsonl: (rows: Rows) => rows.map((row) => JSON.stringify(row)).join('\n'),
    json: (rows: Rows) => JSON.stringify(rows, null, 1),
    csv: (rows: Rows) => ['id,text', ...rows.map(({ id, text }) => `${id},"${text.replaceAll('"', '""')}"`)].join('\n'),
  };
  const formats = ['jsonl', 'json', 'csv'] as const;

  it.each(formats)('comes back from %s unchanged, however the bytes are cut', async (format) => {
    const texts = fc.array(fc.string({ unit: fc.constantFrom(...'aà漢😀\ufffd "\\,;\n{}[]') }));
    await fc.assert(
      fc.asyncProperty(texts, fc.integer({ min: 1, max: 40 }), async (values, chunkSize) => {
        const rows = values.map((text, index) => ({ id: String(index), text }));
        expect(await entriesOf(streamOf(writers[format](rows), chunkSize), { format })).toMatchObject(rows);
      }),
      { seed: 1 },
    );
  });

  it.each(formats)('fails alone in %s when it is over the limit', { timeout: 60_000 }, async (format) => {
    const rows = ['a', 'x'.repeat(MAX_DOCUMENT_BYTES + 1), 'b'].map((text) => ({ id: '1', text }));
    const entries = await read('a', writers[format](rows), { format });
    expect(entries.map(({ text, error }) => error?.code ?? text.length)).toEqual([1, 'INPUT_TOO_LARGE', 1]);
  });
});
