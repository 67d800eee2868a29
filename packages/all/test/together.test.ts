import { expect, test } from 'vitest';
import { summarizeTogether, topics } from '../src/index.js';

const REVIEWS = [
  'La batería de la linterna dura toda la noche. Se la regalé a mi primo.',
  'Llegó el martes por la tarde. La batería dura mucho y la linterna pesa poco.',
  'Es una linterna ligera con una batería que dura. Mi perro mordió la caja.',
];

test.each(['learned', 'lexrank', 'rake'] as const)('%s detects the language of them all', (method) => {
  const summary = summarizeTogether(REVIEWS, { method, sentences: 1 });
  expect(summary[0].text).toMatch(/batería/);
  expect(summary).toEqual(summarizeTogether(REVIEWS, { method, sentences: 1, language: 'es' }));
});

test('takes the language that most documents name', () => {
  const named = REVIEWS.map((text, at) => ({ text, language: at === 0 ? 'es' : 'de' }));
  expect(summarizeTogether(named)).toEqual(summarizeTogether(REVIEWS, { language: 'de' }));
  expect(summarizeTogether(named)).not.toEqual(summarizeTogether(REVIEWS));
});

test("detects the language for 'auto', whatever the documents name", () => {
  const misnamed = REVIEWS.map((text) => ({ text, language: 'de' }));
  expect(summarizeTogether(misnamed, { language: 'auto' })).toEqual(summarizeTogether(REVIEWS));
  expect(topics(misnamed, { language: 'auto' })).toEqual(topics(REVIEWS));
});

test.each(['One text.', undefined, [7], [null]])('refuses %j for the documents', (documents) => {
  expect(() => summarizeTogether(documents as never)).toThrow(expect.objectContaining({ code: 'INVALID_INPUT' }));
});
