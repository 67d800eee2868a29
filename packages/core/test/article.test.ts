import { expect, test } from 'vitest';
import { analyze } from '../src/index.js';

const wordsOf = (text) => text.match(/[a-z]{2,}/gi);
const contentOf = (text) =>
  wordsOf(
    analyze(text)
      .words.map((word) => word.text)
      .join(' '),
  );

const NEWS = 'The kiln was rebuilt in brick, its owner said.';
const MORE = 'It now fires twice a week.';

test.each([
  'LEEDS, England (AP) -- ',
  'ST. IVES, May 4 (Reuters) - ',
  '(CNN)',
  'YORK — ',
  'NEW HAVEN - ',
  'Stoke Bridge, Ohio – ',
  'HULL, May 4, 2026 /PRNewswire/ -- ',
])('a report leaves out the dateline %j', (dateline) => {
  expect(contentOf(`Kiln news\n\n${dateline}${NEWS}`)).toEqual(wordsOf(`Kiln news ${NEWS}`));
});

test.each([
  'The kiln at dusk. Image: Jo Marsh.',
  '(Laughter and applause.)',
  '[Music]',
  'File photo: The kiln at dusk.',
  'From left: Jo Marsh and Kit Dale.',
  '6. Acknowledgements\n\nKit lent us a van, and we\nthank him for it.',
  'This work was supported by a grant from the guild.',
  'The authors declare no competing interests.',
  'Marsh, J. (2019). Firing brick.\nDale, K., & Roe, P. (2021). Flues and\n  dampers.\nRoe, P. (2022). Ash.',
  '[1] J. Marsh. Firing brick, 2019.\n\n[2] K. Dale and P. Roe. Flues, 2021.\n\n[3] P. Roe. Ash,\nhttps://clay.example/ash.',
  '1. Marsh JA, Dale K. Brick. 2019;4:1-9.\n2. Dale K. Flues. 2021.\n3. Roe P. Ash. 2022.',
  'Jo Marsh and Kit Dale. 2019. Brick.\nKit Dale. 2021a. Flues.\nPat R. Roe. 2022. Ash.',
])('an article leaves out %j', (aside) => {
  expect(contentOf(`${NEWS}\n\n${aside}\n\n${MORE}`)).toEqual(wordsOf(`${NEWS} ${MORE}`));
});

test.each([
  'KILNLOG — A program that records firings.',
  `WARNING — Keep clear. ${NEWS}`,
  `RAKU — A quick firing.\nSLIP — Liquid clay.\n\n${NEWS}`,
  'Advanced Placement (AP) Ceramics is full, the school said.',
  'Access Point (AP) - A box that serves the studio.',
  'Packets\n\nAcknowledgements\n\nThe receiver answers each packet with its number.',
  'Clay\n\nFunding\n\nThe guild is funded by its members.',
  'This study is supported by a theory of heat.',
  'The service needs two keys.\nimage: kiln\nrestart: always',
  'Founders\nJ. Marsh opened it in 1990.\nK. Dale joined in 1994.\nP. Roe left in 2001.',
  'Rota\nMarsh, J., on Mondays\nDale, K., on Fridays\nRoe, P., on Sundays',
  'Steps\n1. Wedge it, as in 2019.\n2. Throw it, as in 2020.\n3. Dry it, as in 2021.',
  'A talk\n\nIf you are in town on Friday, do come to the\nhall, or join by phone.\n\nAbstract\n\nKilns are hot.',
])('ordinary prose loses nothing: %j', (text) => {
  expect(contentOf(text)).toEqual(wordsOf(text));
});
