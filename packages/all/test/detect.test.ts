import { expect, test } from 'vitest';
import {
  analyze,
  detectLanguage,
  keywords,
  languageCodes,
  parseModel,
  serializeModel,
  trainKeywords,
} from '../src/index.js';

test.each([
  ['de', 'Die Bäckerei öffnet früh, und das Brot ist oft schon vor dem Mittag verkauft.'],
  ['es', 'La panadería abre temprano y el pan se vende casi siempre antes del mediodía.'],
  ['fr', "La boulangerie ouvre tôt et le pain est souvent vendu avant l'heure du déjeuner."],
  ['it', 'Il forno apre presto e il pane è spesso finito già prima di mezzogiorno.'],
  ['nl', 'De bakkerij gaat vroeg open en het brood is vaak al voor de middag op.'],
  ['pt', 'A padaria abre cedo e o pão muitas vezes já não chega até ao meio-dia.'],
  ['ru', 'Пекарня открывается рано, и хлеб часто раскупают ещё до полудня.'],
  ['el', 'Ο φούρνος ανοίγει νωρίς το πρωί.'],
  ['hi', 'बेकरी सुबह जल्दी खुलती है और रोटी दोपहर से पहले बिक जाती है।'],
  ['ja', 'パン屋は朝早く開きます。'],
  ['zh', '面包'],
  ['und', 'ரயில் தினமும் காலை புறப்படுகிறது'],
])('detects %s', (code, text) => {
  expect(detectLanguage(text)).toBe(code);
});

test.each([
  '',
  'Croissants',
  'Café opens in town',
  'Quantum dot laser arrays',
  'The angles α, β and γ add up to π.',
  'sourdough starter; rye flour; oven spring; crumb structure; bulk fermentation; baking stone; proofing basket; '.repeat(
    3,
  ),
])('takes %j for English', (text) => {
  expect(detectLanguage(text)).toBe('en');
});

test('is not misled by an opening in another language', () => {
  const body = 'Die Bäckerei öffnet früh, und das Brot ist oft schon vor dem Mittag verkauft. '.repeat(100);
  expect(detectLanguage('This is the abstract of a report that is in German. '.repeat(12) + body)).toBe('de');
});

test('reads every language by its code', () => {
  expect(languageCodes()).toHaveLength(58);
  for (const language of languageCodes())
    expect(keywords('Zorblat', { language })).toMatchObject([{ text: 'Zorblat' }]);
});

test("trains in the records' language, which the model then supplies for short texts", () => {
  const records = ['farine', 'levure', 'croûte'].map((word) => ({
    text: `Le boulanger parle de la ${word} et il dit que la ${word} est la base de son métier.`,
    keyphrases: [word],
  }));
  const model = parseModel(serializeModel(trainKeywords(records)));
  expect(model.language).toBe('fr');
  expect(keywords('La farine', { model })).toMatchObject([{ text: 'farine' }]);
  expect(analyze('La farine', { model }).language.code).toBe('fr');
  const english = 'The baker says that the flour is the base of all that he does. '.repeat(3);
  expect(() => keywords(english, { model })).toThrow(expect.objectContaining({ code: 'MODEL_MISMATCH' }));
});
