import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadFormat, loadGroupFormat } from '../src/index.js';
import type { GroupLayout, GroupResult, Layout, Result } from '../src/index.js';

const keyword = (text: string, score: number, ...ranges: [number, number][]) => ({
  text,
  score,
  spans: ranges.map(([start, end]) => ({ field: 'text' as const, start, end })),
});
const sentence = { text: 'A ferry.', score: 1, start: 0, end: 8 };
const ferry = {
  id: 'news',
  language: 'en',
  text: 'A ferry. A pier, a ferry.',
  keywords: [keyword('ferry', 4, [2, 7], [19, 24]), keyword('pier', 1, [11, 15])],
  sentences: [sentence],
};
const broken = { id: 'news', error: { code: 'INVALID_JSON', message: 'not JSON' } };
const topic = { text: 'ferry', score: 1, documents: 1, example: { id: 0, text: 'A ferry.' } };

async function pageOf(results: Result[], layout: Partial<Layout> = {}) {
  const format = await loadFormat('html', { subject: 'keywords', collection: true, ...layout });
  return format.head + results.map(format.render).join(format.separator) + format.tail;
}

async function groupPageOf(subject: GroupLayout['subject'], results: GroupResult[]) {
  const format = await loadGroupFormat('html', { subject, collection: true });
  return format.head + results.map(format.render).join(format.separator) + format.tail;
}

const all = (page: string, pattern: RegExp) => [...page.matchAll(pattern)].map(([, found]) => found);
const shown = (markup: string) =>
  markup.replace(/<style>.*?<\/style>|<[^>]*>/gs, '').replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

function expectSoundLinks(page: string) {
  const ids = all(page, / id="([^"]*)"/g);
  expect(ids).toEqual([...new Set(ids)]);
  expect(ids.map((id) => `#${id}`)).toEqual(expect.arrayContaining(all(page, / href="([^"]*)"/g)));
}

describe('a page of documents', () => {
  it('lists the summary, then the keywords with their counts and bars, before the text', async () => {
    const page = await pageOf([ferry]);
    expect(shown(page)).toMatch(/Summary\s+A ferry\.\s+Keywords[^]*ferry 2× 4\.000\s+pier 1× 1\.000\s+Text\s+A ferry/);
    expect(page).toContain('width:25.0%');
  });

  it('marks an overlap for each keyword in it', async () => {
    const keywords = [keyword('Ahab', 2, [8, 12]), keyword('Captain Ahab', 1, [0, 12])];
    const page = await pageOf([{ id: 1, language: 'en', text: 'Captain Ahab', keywords }]);
    expect(all(page, /<mark class="([^"]*)"/g)).toEqual(['k1', 'k0 k1']);
  });

  it('names the speaker and the carried fields', async () => {
    const page = await pageOf([{ ...ferry, fields: { stars: 5 }, sentences: [{ ...sentence, speaker: 'Ida' }] }]);
    expect(shown(page)).toContain('Ida: A ferry.');
    expect(shown(page)).toContain('stars: 5');
  });

  it.each([
    ['ar', 'rtl', 'rtl'],
    ['en', 'ltr', 'ltr'],
    ['ar', undefined, 'auto'],
    ['und', 'ltr', 'auto'],
  ] as const)('lays out %s, given as %s, as %s', async (language, direction, dir) => {
    expect(await pageOf([{ ...ferry, language, direction }])).toContain(`"text" lang="${language}" dir="${dir}"`);
  });

  it('opens with the topics and an index, though ids repeat and a document failed', async () => {
    const results = [ferry, broken, { ...ferry, title: 'Boats' }];
    const page = await pageOf(results, { overview: { results, topics: { documents: 2, topics: [topic] } } });
    expect(shown(page.split('<article')[0])).toMatch(
      /Topics\s+ferry\s+1 of 2 documents[^]*3 documents\s+news ferry · pier\s+news not JSON\s+Boats ferry · pier/,
    );
    expectSoundLinks(page);
  });

  it.each(['A ferry.\r\n', 'A ferry. ', '渡し船が出る。'])(
    'cuts a long run of %j into blocks, inside a sentence too',
    async (line) => {
      const text = line.repeat(3000);
      const page = await pageOf([{ ...ferry, text, keywords: [], sentences: [{ ...sentence, end: text.length }] }]);
      const blocks = all(page, /<p><span class="summary"[^>]*>(.*?)<\/span><\/p>/gs);
      expect(blocks.length).toBeGreaterThan(2);
      expect(shown(blocks.join(''))).toBe(text.replaceAll('\r', ''));
      expectSoundLinks(page);
    },
  );

  it('keeps every character of the text, and has a place for every link', async () => {
    const cases = fc.string({ minLength: 2, unit: fc.constantFrom(...'ab <&"\n') }).chain((text) => {
      const starts = fc.uniqueArray(fc.nat(text.length - 1), { maxLength: 3 });
      return fc.tuple(fc.constant(text), fc.array(starts, { maxLength: 3 }), starts);
    });
    const property = fc.asyncProperty(cases, async ([text, places, openings]) => {
      const keywords = places.map((starts) => keyword('a', 1, ...starts.map((at): [number, number] => [at, at + 3])));
      const sentences = openings.map((start) => ({ ...sentence, start, end: start + 1 }));
      const page = await pageOf([{ ...ferry, text, keywords, sentences }]);
      expect(shown(all(page, /(<div class="text".*?)<\/div>/gs)[0])).toBe(text);
      expectSoundLinks(page);
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

describe('a page of groups', () => {
  it("draws each topic's share of its group", async () => {
    const page = await groupPageOf('topics', [{ group: '', documents: 4, topics: [topic] }]);
    expect(shown(page)).toMatch(/\(empty\)\s+ferry\s+1 of 4 documents\s+A ferry\. From document 0/);
    expect(page).toContain('width:25.0%');
  });

  it("marks each of a summary's sentences in its own source, though ids repeat", async () => {
    const sources = ['A ferry. Rain.', 'A barge. Snow.'].map((text) => ({ id: 1, text }));
    const sentences = ['A barge.', 'A ferry.'].map((text) => ({ ...sentence, id: 1, text }));
    const page = await groupPageOf('sentences', [
      { group: 'a', sentences, sources },
      { group: 'b', sentences },
    ]);
    expect(all(page, /<span class="summary"[^>]*>(.*?)</g)).toEqual(['A ferry.', 'A barge.']);
    expectSoundLinks(page);
  });
});

it('keeps markup in any field as text', async () => {
  const text = '"><script>alert(1)</script>';
  const source = { id: text, fields: { [text]: text }, language: text, title: text, text };
  const sentences = [{ ...source, score: 1, start: 0, end: text.length, speaker: text }];
  const results = [
    { ...source, keywords: [keyword(text, 1, [1, 5])], sentences },
    { id: text, error: { code: 'X', message: text } },
  ];
  const topicsWith = (id: unknown) => ({
    group: text,
    documents: 2,
    topics: [{ ...topic, text, example: { ...source, id } }],
  });
  for (const page of [
    await pageOf(results, { overview: { results, topics: topicsWith(0) } }),
    await groupPageOf('topics', [topicsWith(text)]),
    await groupPageOf('sentences', [{ group: text, sentences, sources: [source] }]),
  ]) {
    expect(page).not.toContain('<script');
    expect(page).toContain('&#34;&#62;&#60;script&#62;');
  }
});
