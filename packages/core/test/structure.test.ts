import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyze } from '../src/index.js';

function read(input) {
  const { text, starts, ends, sentenceStarts, sentenceCount, bodySentence, speakers } = analyze(input);
  return Array.from({ length: sentenceCount }, (_, sentence) => {
    const said = text.slice(starts[sentenceStarts[sentence]], ends[sentenceStarts[sentence + 1] - 1]);
    return speakers[sentence] ? `${speakers[sentence]} | ${said}` : said;
  }).slice(bodySentence);
}

const wordsOf = (text) => text.match(/[a-z]{2,}/gi);
const keepsAll = (text) => {
  const document = analyze(text);
  expect(document.speakers).toEqual([]);
  expect(wordsOf(document.words.map((word) => word.text).join(' '))).toEqual(wordsOf(text));
};

describe('a transcript', () => {
  const turns = [
    ['Mira Holt', 'we could move the kiln to'],
    ['Tom', 'The yard? It floods.'],
    ['Mira Holt', 'the shed, I meant.'],
  ];
  const expected = [
    'Mira Holt | we could move the kiln to',
    'Tom | The yard?',
    'Tom | It floods.',
    'Mira Holt | the shed, I meant.',
  ];

  test.each(['1:07 | NAME\nSAID', '@1:07 - NAME (Marsh Pottery)\n  SAID', 'NAME 1:07 SAID'])(
    'is read by turns when written as %j, once the speakers have taken a few',
    (form) => {
      const text = [...turns, ...turns].map(([name, said]) => form.replace('NAME', name).replace('SAID', said));
      expect(read(text.join('\n\n'))).toEqual([...expected, ...expected]);
    },
  );

  test('knows a name in lower case over a turn', () => {
    const text = 'jo marsh  1:07\nCan we fire today?\n\nTom  1:09\nI think so.\n\njo marsh  1:12\nI will load it.';
    expect(read(text)).toEqual(['jo marsh | Can we fire today?', 'Tom | I think so.', 'jo marsh | I will load it.']);
  });

  test.each(['Transcription ended after 00:28:51', 'Transcribed by https://example.org'])('ends before %j', (line) => {
    expect(read(`${turns.map((turn) => turn.join(': ')).join('\n')}\n\n${line}`)).toEqual(expected);
  });

  test('is no agenda', () => {
    const items = ['Welcome', 'Glaze chemistry', 'Coffee', 'Firing with wood', 'Lunch', 'Selling online', 'Coffee'];
    const text = items.map((item, at) => `${9 + at}:00 - ${item}\nWe meet in the main hall.`).join('\n\n');
    expect(analyze(text).speakers).toEqual([]);
  });

  test.each([
    'NAME: SAID',
    '**NAME:** SAID\n',
    '[00:01:07] NAME: SAID',
    '00:01:07 NAME: SAID\r',
    'NAME (01:07): SAID',
    'NAME (Potter, retired): SAID',
    '[03/02/2026, 10:15:02] NAME: SAID',
    '3/2/26, 10:15 AM - NAME: SAID',
    'NAME  1:07\nSAID\n',
    'NAME:\nSAID\n',
    '1\n00:00:01,000 --> 00:00:04,000\nNAME: SAID\n',
    'NAME — Today at 10:15 AM\nSAID',
    'NAME, [03.02.2026 10:15]\nSAID\n',
    '10:15:02 From NAME to Everyone:\n\tSAID',
    '10:15:02\t From  NAME : SAID',
    '[NAME] 10:15:02\nSAID\n',
    '[00:01.000 --> 00:04.000] [NAME]: SAID',
    '2026-02-03T10:15:02Z NAME: SAID',
    '>> NAME: SAID',
    '3/2/26,\u00a010:15\u00a0-\u00a0NAME:\u00a0SAID',
    'NAME\u00a0\u00a010:15 AM\u00a0\nSAID',
    '[10:15, 03/02/2026] NAME: SAID',
    '03/02/26 10.15 - NAME: SAID',
    '3/2/26, 10:15 a. m. - NAME: SAID',
    '10:15\tNAME\tSAID',
    'NAME - 01:07\nSAID\n',
    '[NAME (she/her)] 10:15:02\nSAID\n',
    '[0.00s -> 6.50s] NAME: SAID',
  ])('is read by turns when written as %j', (form) => {
    const text = turns.map(([name, said]) => form.replace('NAME', name).replace('SAID', said)).join('\n');
    expect(read(text)).toEqual(expected);
    expect(read({ title: 'Pottery', text })).toEqual(expected);
  });

  const talk = [
    ['MIRA', 'Shall we move the kiln?'],
    ['TOM', 'I would, but the yard floods.'],
    ['MIRA', 'My shed is dry.'],
    ['JO DALE', 'We can use my van.'],
    ['TOM', 'Good.'],
  ];

  test.each([
    'NAME\nSAID\n',
    '        NAME\n   SAID\n',
    'NAME. SAID',
    'NAME.\nSAID\n',
    'NAME -- Studio manager\n\nSAID\n',
    '[NAME] SAID',
    '[10:15 AM] NAME\nSAID',
    'NAME\n  10:15 AM\nSAID\n',
    '0:0:1.0 --> 0:0:4.20\nNAME\nSAID',
  ])('is read by turns with no colon when written as %j', (form) => {
    const text = talk.map(([name, said]) => form.replace('NAME', name).replace('SAID', said)).join('\n');
    expect(read(text)).toEqual(talk.map((turn) => turn.join(' | ')));
  });

  test.each([
    ['3/2/26, 10:15 - ', '3/2/26, 10:16 - Jo was added'],
    ['3/2/26, 10:15 - ', '3/2/26, 10:16 - Bo: <Medien ausgeschlossen>'],
    ['3/2/26, 10:15 - ', '3/2/26, 10:16 - Bo: You deleted this message'],
    ['[3/2/26, 10:15:00] ', '\u200e[3/2/26, 10:16:00] Bo: \u200esticker omitted'],
    ['[10:15] ', '[10:16] *** Quits: jo (Read error)'],
    ['', '2 replies'],
    ['', 'Jo Dale left the meeting'],
  ])('leaves out what the program says: %j and %j', (stamp, event) => {
    const text = `${stamp}Ann: Is it dry?\n${event}\n${stamp}Bo: I think so.\n${stamp}Ann: Fire it.\n${event}`;
    expect(read(text)).toEqual(['Ann | Is it dry?', 'Bo | I think so.', 'Ann | Fire it.']);
  });

  test.each(['NAME: SAID\n(Applause)', 'NAME  1:07\nSAID'])('may put the surname first in %j', (form) => {
    const reversed = (line) => line.replace('Mira Holt', 'Holt, Mira');
    const text = turns.map(([name, said]) => form.replace('NAME', reversed(name)).replace('SAID', said)).join('\n');
    expect(read(text)).toEqual(expected.map(reversed));
  });

  test('keeps a timed line that goes on with a turn', () => {
    const text = '[00:01] Ann: Is it dry?\n[00:04] It looks dry.\n[00:07] Bo: I think so.';
    expect(read(text)).toEqual(['Ann | Is it dry?', 'Ann | It looks dry.', 'Bo | I think so.']);
  });

  test('has no time or spelled emoji among its words', () => {
    const { words, content } = analyze('kiln lit 10:15AM :fire::tada: glaze 4pm');
    expect(words.filter((_, token) => content[token]).map(({ text }) => text)).toEqual(['kiln', 'lit', 'glaze']);
  });

  test('may have any number of turns', () => {
    const sentences = read('Ann: Is it dry?\nBo: Not yet.\n'.repeat(6000));
    expect(sentences).toEqual(Array(6000).fill(['Ann | Is it dry?', 'Bo | Not yet.']).flat());
  });

  test('may be a chat with nicknames', () => {
    expect(read('<kit> is the kiln on?\n<jo> i lit it\n<kit> good')).toEqual([
      'kit | is the kiln on?',
      'jo | i lit it',
      'kit | good',
    ]);
  });

  test('keeps a note in it as content, and leaves out cues', () => {
    const text = 'Date: the third of May\nAnn: We sold it [laughter] twice.\nBo: Why?\nAnn: By mistake.';
    expect(read(text)[0]).toBe('Date: the third of May');
    expect(analyze(text).words.map((word) => word.text)).not.toContain('laughter');
  });

  test('may have times and no speakers', () => {
    expect(read('0:00\nwet the clay\n0:04\ncentre it\n0:09\npull the wall')).toEqual([
      'wet the clay',
      'centre it',
      'pull the wall',
    ]);
  });
});

describe('mail', () => {
  const body = 'The glaze arrives on Friday.';
  const list = '__________\nPotters list <potters@example.org>\nhttps://example.org/listinfo/potters';
  test.each([
    `From: Jo <jo@example.org>\nTo: Kit\nSubject: Re: Glaze\n\nHi Kit,\n\n${body}\n\nBest wishes,\nJo Marsh\nStudio manager`,
    `${body}\n\nOn Tue, 3 Feb 2026 at 10:15, Kit Dale\n<kit@example.org> wrote:\n> Where is the glaze?\n>> Ordered.`,
    `On 3 Feb 2026, at 10:15, Kit wrote:\n> Where is the glaze?\n\n${body}\n\n> And the clay?`,
    `${body}\n\nOn Tue, 3 Feb 2026 at 10:15, Kit wrote:\nWhere is the glaze? It is late.`,
    `${body}\n\n-----Original Message-----\nFrom: Kit\nSent: Tuesday\nTo: Jo\nSubject: Glaze\n\nWhere is it?`,
    `---------- Forwarded message ---------\nFrom: Jo <jo@example.org>\nDate: Tuesday\n\n${body}`,
    `${body}\n\n-- \nJo Marsh\nMarsh Pottery Ltd`,
    `${body}\n\n> On 3 Feb 2026, at 10:15, Kit <kit@example.org> wrote:\n> \n> Where is the glaze?`,
    `Kit Dale wrote:\n> Where is the glaze?\n\n${body}\n\nJo`,
    `${body}\n\n---- On Tue, 03 Feb 2026 10:15:00 Kit <kit@example.org> wrote ----\n\nWhere is it?`,
    `${body}\n\nFrom: Kit <kit@example.org>\nDate: Tuesday\nTo: Jo\nSubject: Glaze\n\nWhere is it?`,
    `${body}\n\n*From:* Kit\n\n*Sent:* Tuesday\n\n*To:* Jo\n\n*Subject:* Glaze\n\nWhere is it?`,
    `${body}\n\nFrom: Kit\nSent: Tuesday\nTo: Jo Marsh;\nAnn Holt\nSubject: Glaze\n\nWhere is it?`,
    `${body}\n\nFrån: Kit <kit@example.org>\nSkickat: 3 februari 10:15\nTill: Jo\nÄmne: Glasyr\n\nVar är den?`,
    `Begin forwarded message:\n\n> From: Jo <jo@example.org>\n> Subject: Glaze\n>\n> ${body}`,
    `Hi Kit,\n\n${body}\n\nJo Marsh\nMarsh Pottery | 0113 496 0000\n\n[cid:image001.png@01]`,
    `Hi Kit,\n\n${body}\n\nSee you there,\nJo\n\nMarsh Pottery accepts no liability for what this says.`,
    `Hi all,\n\n${body}\n\n______________________\nPotters mailing list\npotters@example.org`,
    `-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA256\n\n${body}\n-----BEGIN PGP SIGNATURE-----\n\niQEz\n-----END PGP SIGNATURE-----`,
    `${body}\n\nSent from my tablet`,
    `WARNING: This email originated from outside the studio. Take care.\n\n${body}`,
    `${body}\n\nYou're receiving this because you ordered. Change your settings.`,
    `${body}\n\nThis message is confidential. Delete it if it is not yours.`,
    `${body}\n\nkit\n\n-- \nKit Dale\n\nA pot is a poem that holds water, as my teacher used to say.\n\n${list}`,
    `${body}\n\n- Jo M.\n\n----------------\nTry our new wheel today!\nhttps://example.org/wheel\n${list}`,
    `Hi,\n\n${body}\n\n************\nNotice:\n\nAll of this is confidential and privileged.\n\nWe accept no liability.\n************`,
    `On Tue, 3 Feb 2026 at 10:15, Kit wrote:\n<snip>\n> Where is the glaze?\n\n${body}\n\nThanks,\nJo`,
    `${body}\n\n-----Original Message-----\nFrom: all@example.org On Behalf Of Kit\nDale\nSent: Tuesday\nTo: Jo\n\nWhere is it?`,
  ])('is only its own words in %j', (text) => {
    expect(read(text)).toEqual([body]);
  });

  const header = 'From: Kit <kit@example.org>\nSent: Tuesday\nTo: Jo\nSubject: Glaze';

  test.each(['Fwd: Glaze', '[potters] Re: [EXTERNAL] AW: Glaze', '[EXT] Glaze'])(
    'has one word in the subject %j',
    (title) => {
      const { words, bodyToken, starts } = analyze({ title, text: body });
      expect(words.slice(0, bodyToken).map(({ text }) => text)).toEqual(['Glaze']);
      expect(title.slice(starts[0])).toBe('Glaze');
    },
  );

  test("leaves a list's tag out of the subject, and any other tag in", () => {
    const titleOf = (text) =>
      analyze({ title: '[potters] Glaze', text })
        .words.slice(0, 2)
        .map(({ text }) => text);
    expect(titleOf(`${body}\n${list}`)).toEqual(['Glaze', 'The']);
    expect(titleOf(body)).toEqual(['[', 'potters']);
  });

  test.each([
    '> Where is the glaze?',
    '| Where is the glaze?',
    '  KD> Where is the glaze?',
    'Long ago Kit asked:\n> Where is the glaze?',
    '> Where is the glaze that we ordered from the supplier at the start of\nlast month\n> or before?',
  ])('knows a reply by its subject, and the quotation in %j', (quotation) => {
    expect(read({ title: 'Re[2]: Glaze', text: `${quotation}\n\n${body}` })).toEqual([body]);
  });

  test.each([
    'Yes.',
    '| glaze | price |\n| celadon | high |',
    'It came.\n\nPlease keep the price confidential, for the privacy of the supplier.',
    'It came.\n\n----------\n\nThe recipe is at https://example.org/glaze and is easy to follow.',
  ])('keeps all of the answer %j', (answer) => {
    const { words, bodyToken } = analyze({ title: 'Re: Glaze', text: `> Is it here?\n\n${answer}` });
    expect(
      wordsOf(
        words
          .slice(bodyToken)
          .map(({ text }) => text)
          .join(' '),
      ),
    ).toEqual(wordsOf(answer));
  });

  test('keeps the paragraph under a heading that looks like a farewell', () => {
    const paragraph =
      'The shelves that we bought for the kiln\nhave all cracked, and so we must ask\nthe supplier to take every one of them back.';
    expect(read({ title: 'Fwd: News', text: `${body}\n\nShelves Cracked,\nPotters Say\n\n${paragraph}` }).at(-1)).toBe(
      paragraph,
    );
  });

  test.each([
    ['FW: Glaze', 'Good news.'],
    ['', 'FYI.'],
    ['', 'This is what we got:'],
    ['', 'The kiln is hot. '.repeat(100).trim()],
  ])('keeps a message that is passed on or shown, case %#', (title, note) => {
    expect(read({ title, text: `${note}\n\n${header}\n\n${body}` }).at(-1)).toBe(body);
  });

  test("leaves out the footer of each of a thread's messages", () => {
    const message = `From: kit@example.org\nSubject: Glaze\n\n${body}\n\nkit\n\n${list}\n\n`;
    expect(read(message.repeat(3))).toEqual([body, body, body]);
  });

  test('keeps each message of a thread, and a postscript', () => {
    const message = (from, said) => `From: ${from}@example.org\nSubject: Glaze\n\n${said}\n\nThanks,\n${from}\n`;
    const text = `${message('kit', 'Where is the glaze?')}\n${message('jo', body)}\nP.S. Bring a crate.`;
    expect(read(text)).toEqual(['Where is the glaze?', body, 'P.S. Bring a crate.']);
  });
});

test('keeps wrapped prose whole among lines of code', () => {
  const prose = [
    'Set the kiln to heat slowly, so that the last of the water\nleaves the clay.',
    'Then give it these settings, one on each line of the file that\nthe controller reads:',
  ];
  const code = [`source https://example.org/${'kilns/'.repeat(30)}`, ...Array(12).fill('ramp 100')].join('\n');
  expect(read(`${prose.join('\n\n')}\n\n${code}`).slice(0, 2)).toEqual(prose);
});

describe('an article', () => {
  const [one, other] = ['The kiln was rebuilt in brick.', 'It now fires twice a week.'];
  test.each([
    'Figure 2: The kiln from above.',
    'The kiln at dusk. (Photo: Jo Marsh)',
    'The kiln at dusk. Photograph: Jo Marsh',
    'Advertisement',
    'The kiln at dusk. Jo Marsh/Getty Images',
    'Fig. 2 | The kiln from above.',
    'By Jo Marsh, Crafts Correspondent',
    '(Reporting by Jo Marsh; Editing by Kit Dale)',
    'Source: Guild of Potters',
    '(C) 2026 Clay Press.',
    '1 Clay . . . . . . . . 3\n2 Glaze .......... 14',
    '[edit]',
    'Jo Marsh in Leeds contributed to this report.',
    'Read more: Ten kilns to see',
    '© 2026 The Clay Times. All rights reserved.',
    'This work is licensed under a Creative Commons licence.',
  ])('leaves out %j', (aside) => {
    expect(read(`${one}\n\n${aside}\n\n${other}`)).toEqual([one, other]);
  });

  test('leaves out authors and references, but not an appendix', () => {
    const appendix =
      'The kiln was fired for a day and a night, and then it was left to cool for as long as we could bear to wait for it in the cold of 2019.';
    const references = '[1] J. Marsh. Firing brick. Clay Review, 2019.\n[2] K. Dale. Flues. Kiln Letters, 2021.';
    const text = `Brick kilns\nJo Marsh, Kit Dale\nLeeds\n\nAbstract\n\n${one}\n\n5. References\n${references}\n\n${appendix}`;
    expect(read(text)).toEqual(['Brick kilns', 'Abstract', one, appendix]);
  });

  test('leaves out the licence around an e-book', () => {
    const mark = (end) => `*** ${end} OF THE PROJECT GUTENBERG EBOOK KILNS ***`;
    expect(read(`Free to all.\n${mark('START')}\n${one}\n${mark('END')}\nDonate today.`)).toEqual([one]);
  });

  test('keeps the books between those licences', () => {
    const book = `${one} `.repeat(200);
    const text = `${book}\nEnd of Project Gutenberg's Kilns\n${book}\n*** START OF THIS EBOOK ***\n${book}`;
    expect(read(text)).toEqual(Array(600).fill(one));
  });

  test('that is nothing but a notice is its own content', () => {
    keepsAll('Copyright 2026 Marsh Pottery. All rights reserved.');
  });
});

test('each unpunctuated line is a sentence, unless the lines are wrapped', () => {
  const lines = ['wedge the clay until it is smooth and even', 'throw it on the wheel', 'keep both of your hands wet'];
  expect(read(lines.join('\n'))).toEqual(lines);
  expect(
    read('wedge the clay until it is smooth\nand even and throw it on the wheel\nand keep your hands wet'),
  ).toHaveLength(1);
});

describe('ordinary prose loses nothing', () => {
  test.each([
    'Bisque: Clay that has been fired once.\nGlaze: A glassy coat that you brush on.\nSlip: Liquid clay.',
    'Prep time: 10 minutes\nServes: 4\nStep 1: Boil the water.\nStep 2: Add the rice.\nStep 3: Wait.',
    'Load the kiln.\nNote: It is hot.\nTip: Wear gloves.\nNote: We vent it first.\nTip: Open a window.',
    'Tree: Oak\nBark: It is rough.\nLeaf: It is lobed.\nTree: Ash\nBark: It is pale.\nLeaf: It is long.',
    'Added\nA timer stops the fan.\nBug Fixes\nThe lamp stays on.\nNew Parts\nA bell.\nBug Fixes\nThe fan is quiet.\nNew Parts\nA lid.',
    'Clay\nWe dig it.\nGlaze\nWe mix it.\nKiln\nWe light it.\nShelf\nWe stack it.\nClay\nWe dig more.',
    'Jo Marsh\nwe fired the\nBrick Kilns\npots and we\nJo Marsh\nlet our kiln\nBrick Kilns\ncool.',
    'By late May the kiln was cold.\nSource: the flue, which had cracked. We mended it.',
    'feat: add a timer\nfix: stop the fan\nfeat: add a lamp\nfeat: add a bell',
    'Kilns\nNext steps: We vent it.\nGlazes\nMostly done.\nHelp wanted: We need jars.\nClay\nAll dug.\nNext steps: We dry it.',
    'From: Leeds\nTo: York\nDate: 3 May\n\nThe train is slow.',
    '09:00 Coffee in the hall\n10:00 Throwing\n12:30 Lunch',
    'As Leach wrote:\n\n> A pot is judged by its foot.\n\nFew agree.',
    'On Monday, the guild wrote:\n\n> Kilns must be vented.\n\nMost potters already do.',
    'References\n\nA reference borrows a value and does not own it.',
    'Borrowing\n\nReferences\n\nA reference borrows a value and does not own it.',
    'The fair went well.\n\nThanks\n\nJo lent us the tables\nKit drove the van',
    'Click here to begin. Sign up for an account. Scroll down to Settings.\nFigure 2 shows the screen.',
    'Type <!-- to open a comment. The page then hides it. Type --> to close it.',
  ])('%j', keepsAll);

  test('whatever its sentences, paragraphs and width', () => {
    const word = fc.constantFrom(
      ...'the kiln is hot and we wait for clay to dry on a rack thanks best from'.split(' '),
    );
    const sentence = fc.array(word, { minLength: 4, maxLength: 20 }).map((words) => `Potters ${words.join(' ')}.`);
    const paragraphs = fc.array(fc.array(sentence, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 4 });
    const property = fc.property(paragraphs, fc.integer({ min: 40, max: 200 }), (written, width) => {
      const wrap = (text) => text.replace(new RegExp(`(.{1,${width}})(?: |$)`, 'g'), '$1\n');
      const text = written.map((sentences) => wrap(sentences.join(' '))).join('\n');
      keepsAll(text);
      expect(read(text)).toHaveLength(written.flat().length);
    });
    fc.assert(property, { seed: 12 });
  });
});

test('any mix of layouts gives tokens in order, and sentences that are not empty', () => {
  const line = fc.constantFrom(
    ...['Ann: we agree', 'Bo: why?', '> quoted', 'On 3 May at 10:15, Ann wrote:', 'From: a@example.org', 'Sent: now'],
    ...['Thanks,', '-- ', '', ' ', 'References', 'Dale 2019.', 'Figure 1: A.', '[00:01]', 'Plain words.', 'Abstract'],
    ...['ANN', 'BO. Shall we?', '3/2/26, 10:15 - Ann: we go', '3/2/26, 10:16 - Bo left', '10:15 AM'],
  );
  const property = fc.property(fc.array(line, { maxLength: 14 }), fc.constantFrom('\n', '\r\n', '\r'), (lines, end) => {
    const { starts, ends, sentenceStarts, speakers, sentenceCount } = analyze(lines.join(end));
    expect(starts.every((start, token) => start < ends[token] && start >= (ends[token - 1] ?? 0))).toBe(true);
    expect(sentenceStarts.every((start, at) => (at === 0 ? start === 0 : start > sentenceStarts[at - 1]))).toBe(true);
    expect([0, sentenceCount]).toContain(speakers.length);
    const flat = (sentences) => sentences.map((sentence) => sentence.replace(/\s+/g, ' '));
    expect(flat(read(lines.join(end)))).toEqual(flat(read(lines.join('\n'))));
  });
  fc.assert(property, { seed: 12, numRuns: 500 });
});
