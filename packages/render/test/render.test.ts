import * as fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { alignTable, FORMAT_NAMES, highlight, inertJson, loadFormat, renderRecords } from '../src/index.js';
import type { FormatName, Layout, Result } from '../src/index.js';

const SEEDED = { seed: 1, numRuns: 200 };
// eslint-disable-next-line no-control-regex -- these are what must not get through
const ACTIVE = /[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]|\r(?!\n)/;
const hostile = fc.string({ unit: fc.constantFrom(...'a é"<&,=\n\r\t\0\x07\x1b\x7f\x85\x9b\u2028\u202e\u2066😀') });

const keyword = (text: string, score = 1, start = 0, end = text.length) => ({
  text,
  score,
  spans: [{ field: 'text' as const, start, end }],
});
const ferry = { id: 1, language: 'en', keywords: [keyword('river ferry', 12.5), keyword('pier', 0.0004)] };
const broken = { id: 'b', error: { code: 'INVALID_JSON', message: 'not JSON' } };

async function render(name: FormatName, results: Result[], layout: Partial<Layout> = {}) {
  const format = await loadFormat(name, { subject: 'keywords', collection: true, ...layout });
  return format.head + results.map(format.render).join(format.separator) + format.tail;
}

const cells = (csv: string) => Papa.parse<string[]>(csv.trimEnd(), { delimiter: ',' }).data;

it.each(FORMAT_NAMES)('lets no control code or bidi override through as %s', async (name) => {
  const property = fc.asyncProperty(hostile, fc.constantFrom('keywords', 'sentences'), async (text, subject) => {
    const sentences = [{ text, score: 1, start: 0, end: text.length }];
    const success = { id: text, language: 'en', title: text, text, keywords: [keyword(text)], sentences };
    const failure = { id: { text }, error: { code: 'X', message: text } };
    expect(await render(name, [success, failure], { subject, includeText: true })).not.toMatch(ACTIVE);
  });
  await fc.assert(property, SEEDED);
});

describe('text', () => {
  it('heads each document of a collection, and keeps a tiny score visible', async () => {
    expect(await render('text', [ferry, broken])).toBe(
      '# 1\n12.500  river ferry\n4.0e-4  pier\n\n# b\nerror: not JSON\n',
    );
  });

  it('puts a wrapped sentence on one line', async () => {
    const sentences = [{ text: 'It opens\r\n  in May.', score: 1, start: 0, end: 19 }];
    const layout = { subject: 'sentences', collection: false } as const;
    expect(await render('text', [{ id: 1, language: 'en', sentences }], layout)).toBe('It opens in May.\n');
  });

  it("gives each member's letter and score in an explanation", async () => {
    const vote = { extractor: 'a', score: 2, normalized: 1, extracted: false };
    const phrases = [{ ...keyword('pier'), status: 'pruned' as const, votes: [vote, null] }];
    const output = await render('text', [{ ...ferry, explanation: { extractors: ['a', 'b'], phrases } }]);
    expect(output).toContain('a        b  ensemble  phrase\nC 2.000  N  P 1.000   pier\n');
  });

  it('aligns columns left and right', () => {
    expect(
      alignTable(
        [
          ['a', '1'],
          ['bcd', '20'],
        ],
        'lr',
      ),
    ).toBe('a     1\nbcd  20\n');
  });
});

describe('json', () => {
  it('is an array for a collection of any size, and an object for one document', async () => {
    for (const results of [[], [ferry], [ferry, broken]]) {
      expect(JSON.parse(await render('json', results))).toEqual(results);
    }
    expect(JSON.parse(await render('json', [ferry], { collection: false }))).toEqual(ferry);
  });

  it('loses nothing by escaping', () => {
    fc.assert(
      fc.property(hostile, (text) => JSON.parse(inertJson(text)) === text),
      SEEDED,
    );
  });
});

describe('csv', () => {
  it('starts with a byte-order mark, and has a row for an empty or failed document', async () => {
    expect(await render('csv', [ferry, { id: 2, language: 'fr', keywords: [] }, broken])).toBe(
      '\ufeffid,language,rank,keyword,score,error\r\n1,en,1,river ferry,12.5,\r\n1,en,2,pier,0.0004,\r\n' +
        '2,fr,,,,\r\nb,,,,,not JSON\r\n',
    );
  });

  it.each(['=1+1', '+44 20', '-x', '@home', ' =1', '＝1', '=A1\nmore'])('keeps %j as text', async (text) => {
    const [, row] = cells(await render('csv', [{ id: '=id', language: 'en', keywords: [keyword(text)] }]));
    expect([row[0], row[3]]).toEqual(["'=id", `'${text}`]);
  });

  it('gives nested figures dotted columns', async () => {
    const csv = await renderRecords('csv', [{ method: 'rake', f1At: { 5: 0.25 } }]);
    expect(csv).toBe('\ufeffmethod,f1At.5\r\nrake,0.25\r\n');
  });
});

describe('highlight', () => {
  it('gives an overlap to the better keyword', () => {
    expect(highlight('old fish market', { keywords: [keyword('fish', 2, 4, 8), keyword('old fish', 1)] })).toEqual([
      { text: 'old ', start: 0, end: 4, keyword: 1 },
      { text: 'fish', start: 4, end: 8, keyword: 0 },
      { text: ' market', start: 8, end: 15 },
    ]);
  });

  it("leaves a title alone where the spans are the text's", () => {
    const marks = { keywords: [keyword('old')], sentences: [{ start: 0, end: 3 }] };
    expect(highlight('News', marks, 'title')).toEqual([{ text: 'News', start: 0, end: 4 }]);
  });

  it('loses no character', () => {
    const ranges = fc.array(fc.record({ start: fc.nat(12), end: fc.nat(12) }));
    const property = fc.property(fc.string(), ranges, ranges, (text, spans, sentences) => {
      const keywords = spans.map(({ start, end }) => keyword('', 1, start, end));
      expect(
        highlight(text, { keywords, sentences })
          .map((segment) => segment.text)
          .join(''),
      ).toBe(text);
    });
    fc.assert(property, SEEDED);
  });
});
