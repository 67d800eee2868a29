import { execFileSync } from 'node:child_process';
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
  ['it', 'Il museo è in centro'],
  ['nl', 'Het is koud in Utrecht'],
  ['de', 'Wo ist der Bahnhof?'],
  ['id', 'Toko roti buka pagi dan rotinya sudah habis sebelum siang.'],
  ['zh', 'Visual Studio Code 插件推荐'],
  ['ko', 'Google Pixel Watch 사용법'],
  ['ja', 'Raspberry Pi Zeroの使い方'],
  ['af', 'Die bakkery maak vroeg oop en die brood is dikwels nie meer daar teen die middag nie.'],
  ['eo', 'La bakejo malfermiĝas frue kaj la panoj ofte elvendiĝas antaŭ tagmezo.'],
  ['ga', 'Osclaíonn an bácús go luath agus bíonn an t-arán díolta roimh mheán lae.'],
  ['gl', 'A panadaría abre cedo e o pan xa non chega ata o mediodía, porque é moi bo.'],
  ['la', 'Pistor mane tabernam aperit, sed panis ante meridiem ab omnibus civibus emitur.'],
  ['sw', 'Duka la mikate hufunguliwa mapema na mikate yote huuzwa kabla ya mchana.'],
  ['und', 'ரயில் தினமும் காலை புறப்படுகிறது'],
])('detects %s', (code, text) => {
  expect(detectLanguage(text)).toBe(code);
});

test.each([
  '',
  'Croissants',
  'Café opens in town',
  'tea, caffeine',
  'The word 東京 means eastern capital',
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

test('goes by the greater part of a long text, wherever its English passages stand', () => {
  const german = 'Die Bäckerei öffnet früh, und das Brot ist oft schon vor dem Mittag verkauft. ';
  const english = 'The oven is lit at four, and the loaves are on the shelves by six o’clock too. ';
  for (let offset = 0; offset < 90; offset += 6) {
    const lines = Array.from({ length: 300 }, (_, line) => ((line + offset) % 90 < 15 ? english : german));
    expect(detectLanguage(lines.join(''))).toBe('de');
    expect(detectLanguage(lines.map((line) => (line === german ? english : german)).join(''))).toBe('en');
  }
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

test.each([
  'The ferry leaves the island at noon, and it is full in the summer.\nLe bateau quitte l’île à midi et il est plein en été.',
  'Die Fähre legt um zwölf ab, und im Sommer ist sie oft bis auf den letzten Platz voll.\nThe ferry is full in the summer.',
  '渡轮中午离开小岛，夏天的乘客很多，码头上到处都是人。船名叫 Queen of the Isles。',
])("keeps both languages' function words out of the keywords: %j", (text) => {
  for (const options of [{}, { stopwords: { add: ['noon'] } }, { language: detectLanguage(text) }]) {
    const words = keywords(text, { method: 'rake', top: 20, ...options }).flatMap((one) => one.text.split(/[ ’]/));
    expect(words.filter((word) => /^(?:the|of|is|in|le|l|à|et|il|est|en|die|und|ist|的)$/i.test(word))).toEqual([]);
    expect(words.length).toBeGreaterThan(4);
  }
});

test("gives a second language's elided word the term of its host, whatever was read before", () => {
  const text = 'The ferry is full in the summer, and it is often late.\nIl est sur l’île et il aime cette île en été.';
  const { words, terms } = analyze(text, { language: 'en' });
  const [elided, bare] = ['l’île', 'île'].map((spelling) => words.findIndex((word) => word.text === spelling));
  expect(terms[elided]).toBe(terms[bare]);
  expect(words[elided].id).not.toBe(analyze('l’île', { language: 'en' }).words[0].id);
});

test.each(['learned', 'rake', 'yake'] as const)('%s cuts no word that only the tagger puts together', (method) => {
  const found = keywords('工厂优化了流程。设备也得到优化。', { method, top: 20 }).map(({ text }) => text);
  expect(found.join()).toContain('流程');
  expect(found.filter((text) => /优$|^化/.test(text))).toEqual([]);
});

test("keeps a word that is a stop word only in the text's other language", () => {
  const text =
    'The war was long, and it was hard on all of the towns.\nDer Krieg war lang, und er war für die Städte hart.';
  expect(keywords(text, { method: 'rake', top: 20 }).find((one) => one.text === 'war').spans).toHaveLength(1);
});

test('loads no detector for plain English, nor for a script that one language has to itself', () => {
  const script = `const { detectLanguage } = require('./dist/index.js');
    ['The cat sat on a mat.', 'Solar panel cleaning', '面包店很早开门'].forEach((text) => detectLanguage(text));
    const isLoaded = () => Object.keys(require.cache).some((path) => path.includes('ngrams'));
    console.log(isLoaded(), detectLanguage('Wo ist der Bahnhof?'), isLoaded())`;
  const cwd = new URL('..', import.meta.url);
  expect(execFileSync(process.execPath, { cwd, input: script, encoding: 'utf8' }).trim()).toBe('false de true');
});
