import { expect, it } from 'vitest';
import { type GroupLayout, type GroupResult, loadFormat, loadGroupFormat } from '../src/index.js';

type Name = Parameters<typeof loadGroupFormat>[0];

async function render(name: Name, results: GroupResult[], layout: Partial<GroupLayout> = {}) {
  const format = await loadGroupFormat(name, { subject: 'topics', collection: true, ...layout });
  return (format.head + results.map(format.render).join(format.separator) + format.tail).replace('\ufeff', '');
}

const example = { id: 7, text: 'The app\ncrashes.', fields: { url: 'a/7' } };
const oneStar = { group: 1, documents: 12, topics: [{ text: 'app crashes', score: 0.5, documents: 10, example }] };
const unrated = { group: '', documents: 1, topics: [] };
const said = { text: 'We ship.', score: 1, start: 5, end: 13, speaker: 'Ana' };
const summary = { sentences: [{ id: 'call.txt', ...said }] };

it('lists topics with their counts and examples', async () => {
  expect(await render('text', [oneStar, unrated])).toBe(
    '# 1: 12 documents\n10  app crashes  The app crashes.\n\n# (empty): 1 document\n',
  );
});

it('gives each topic a row, and a group without any one too', async () => {
  expect(await render('csv', [oneStar, unrated], { fields: ['url'] })).toBe(
    'group,group_documents,rank,topic,score,documents,example_id,example,url\r\n' +
      '1,12,1,app crashes,0.5,10,7,"The app\ncrashes.",a/7\r\n,1,,,,,,,\r\n',
  );
});

it("names each sentence's speaker and source", async () => {
  const layout = { subject: 'sentences', collection: false } as const;
  expect(await render('text', [summary], layout)).toBe('Ana: We ship. [call.txt]\n');
  expect(await render('csv', [summary], layout)).toBe(
    'id,position,sentence,score,start,end,speaker\r\ncall.txt,1,We ship.,1,5,13,Ana\r\n',
  );
  expect(JSON.parse(await render('json', [summary], layout))).toEqual(summary);
});

it("puts a sentence's own text beside it, where two documents have one id", async () => {
  const sources = ['Tom: We wait.', 'Ana: We ship.'].map((text) => ({ id: 'call.txt', text }));
  const table = await render('csv', [{ ...summary, sources }], { subject: 'sentences', includeText: true });
  expect(table).toContain('5,13,,Ana: We ship.');
});

it("shows the speaker in one document's summary", async () => {
  const layout = { subject: 'sentences', collection: false } as const;
  const result = { id: 1, language: 'en', sentences: [said] };
  expect((await loadFormat('text', layout)).render(result)).toBe('Ana: We ship.\n');
  expect((await loadFormat('csv', layout)).render(result)).toBe('1,en,1,We ship.,1,5,13,,Ana\r\n');
});

it("carries the input's columns, apart from ours and never as a formula", async () => {
  const fields = { Score: '-2.5', note: '=1+1', tags: ['a'], gone: null };
  const format = await loadFormat('csv', { subject: 'keywords', collection: true, fields: Object.keys(fields) });
  expect(format.head).toContain('error,input.Score,note,tags,gone\r\n');
  expect(format.render({ id: 1, language: 'en', keywords: [], fields })).toBe(`1,en,,,,,-2.5,"'=1+1","[""a""]",\r\n`);
});

it.each(['text', 'json', 'jsonl', 'csv'] as const)('lets no control code through as %s', async (name) => {
  const text = 'a\x1b[2J\x9b\u202e';
  const source = { id: text, text, fields: { text } };
  const topics = { group: text, documents: 1, topics: [{ text, score: 1, documents: 1, example: source }] };
  const sentences = { group: text, sentences: [{ ...said, ...source, speaker: text }], sources: [source] };
  const output =
    (await render(name, [topics], { fields: ['text'] })) +
    (await render(name, [sentences], { subject: 'sentences', includeText: true }));
  for (const code of '\x1b\x9b\u202e') expect(output).not.toContain(code);
});
