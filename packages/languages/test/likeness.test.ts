import { likenessOf } from '@keygist/languages/ngrams';
import { eld } from 'eld/extrasmall';
import { expect, it } from 'vitest';

it.each([
  'die fähre legt um zwölf ab',
  "l'île est à deux heures de la côte",
  'паром отходит в полдень',
  'नाव दोपहर को निकलती है',
  'chuyến phà khởi hành lúc trưa',
])('scores %j as eld does', (text) => {
  const expected = eld.detect(text).getScores();
  for (const [code, score] of likenessOf(text)) expect(score).toBeCloseTo(expected[code] ?? 0, 2);
});
