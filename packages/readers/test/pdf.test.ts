import {
  beginText,
  degrees,
  endText,
  moveText,
  PDFDocument,
  PDFHexString,
  PDFName,
  PDFString,
  setFontAndSize,
  showText,
} from 'pdf-lib';
import { expect, it } from 'vitest';
import { MAX_DOCUMENT_BYTES, parseDocument } from '../src/index.js';
import { articleIn, read } from './fixtures.js';

type Drawn = { text: string; y: number; x?: number; size?: number; angle?: number };

async function pdf(pages: Drawn[][], change?: (document: PDFDocument) => void) {
  const document = await PDFDocument.create();
  for (const drawn of pages) {
    const page = document.addPage([600, 800]);
    for (const { text, y, x = 50, size = 10, angle = 0 } of drawn) {
      page.drawText(text, { x, y, size, lineHeight: size * 1.2, rotate: degrees(angle) });
    }
  }
  change?.(document);
  return document.save({ useObjectStreams: false });
}

async function textOf(...pages: Drawn[][]) {
  return (await articleIn('a.pdf', await pdf(pages))).text;
}

it('drops running heads and page numbers, and carries a sentence over the page and its footnote', async () => {
  const margins = (page: number) => [
    { text: `Sea Journal, volume 4 (${page})`, y: 770 },
    { text: `Page ${page} of 2`, y: 30 },
  ];
  const file = await pdf([
    [
      ...margins(1),
      { text: 'Power from\nthe tides', y: 700, size: 20 },
      { text: 'Turbines turn in both directions, and\ntheir output can be forecast by opera-', y: 640 },
      { text: 'A note.', y: 80, size: 8 },
    ],
    [...margins(2), { text: 'tors many years before it is needed.\nNo wind farm can offer that.', y: 700 }],
  ]);
  expect(await articleIn('a.pdf', file)).toEqual({
    title: 'Power from the tides',
    text: 'Turbines turn in both directions, and their output can be forecast by operators many years before it is needed. No wind farm can offer that.\n\nA note.',
  });
});

it('keeps a word whole at the end of a line that opens with a heading', async () => {
  const lines = [
    { text: 'Turbines and their output. Each is fore-', y: 700, size: 12 },
    { text: 'cast many years before it is needed, as no wind farm can be.', y: 688 },
  ];
  expect(await textOf(lines)).toContain('Each is forecast many');
});

it("spells the ligatures of TeX's bitmap fonts", async () => {
  const file = await pdf([[{ text: 'Tides', y: 750 }]], (document) => {
    const text = PDFHexString.of(Buffer.from('The \x1crst e\x1bect is e\x1ecient \x1dow.').toString('hex'));
    const { context } = document;
    const names = Array.from({ length: 128 }, (_, code) => `a${code}`);
    const glyph = context.register(context.stream('500 0 d0'));
    const bitmapFont = context.obj({
      Type: 'Font',
      Subtype: 'Type3',
      FontBBox: [0, 0, 500, 700],
      FontMatrix: [0.001, 0, 0, 0.001, 0, 0],
      Encoding: { Differences: [0, ...names] },
      CharProcs: Object.fromEntries(names.map((name) => [name, glyph])),
      FirstChar: 0,
      LastChar: 127,
      Widths: names.map(() => 500),
    });
    const [page] = document.getPages();
    const font = page.node.newFontDictionary('Bitmap', context.register(bitmapFont));
    page.pushOperators(beginText(), setFontAndSize(font, 10), moveText(50, 700), showText(text), endText());
  });
  expect((await articleIn('a.pdf', file)).text).toContain('The first effect is efficient flow.');
});

it('mends broken words and keeps the hyphens of compounds', async () => {
  const text =
    'An off-grid farm has an elec-\ntric pump that runs off-\ngrid, a state-of-the-\nart and anti-\nRoman design.';
  expect(await textOf([{ text, y: 700 }])).toBe(
    'An off-grid farm has an electric pump that runs off-grid, a state-of-the-art and anti-Roman design.',
  );
});

it('reads two columns in turn, and parts headings, paragraphs and list items', async () => {
  const text = await textOf([
    { text: 'Costs\nTurbines are dear to build and\ndearer still to mend at sea.', y: 700 },
    { text: 'Barrages last for a century, but', y: 650 },
    { text: 'they change a whole estuary:\n• silt settles\n• birds leave', y: 700, x: 320 },
  ]);
  expect(text.split('\n\n')).toEqual([
    'Costs',
    'Turbines are dear to build and dearer still to mend at sea.',
    'Barrages last for a century, but they change a whole estuary:',
    'silt settles',
    'birds leave',
  ]);
});

it('drops a watermark, a second striking and the lines of a table of contents', async () => {
  const text = await textOf([
    { text: 'Costs . . . . . . . . 4', y: 720 },
    { text: 'Turbines are dear to build.', y: 700 },
    { text: 'Turbines are dear to build.', y: 700, x: 50.3 },
    { text: 'DRAFT', y: 300, size: 60, angle: 45 },
  ]);
  expect(text).toBe('Turbines are dear to build.');
});

it('keeps pages that repeat their only line', async () => {
  const page = [{ text: 'Turbines are dear to build.', y: 700 }];
  expect(await textOf(page, page)).toContain('Turbines');
});

it.each([
  ['Tides', 'Tides'],
  ['Microsoft Word - draft3.doc', undefined],
])('takes the property %j for the title %j', async (stated, title) => {
  const file = await pdf([[{ text: 'Some text.', y: 700 }]], (document) => document.setTitle(stated));
  expect(await articleIn('misnamed.txt', file)).toEqual({ title, text: 'Some text.' });
});

it('refuses a scan, with or without a stamp', async () => {
  const stamped = [{ text: 'Scanned with a phone', y: 20 }];
  await expect(textOf([])).rejects.toThrow(/SCANNED_PDF.*OCR/);
  await expect(textOf(stamped, stamped)).rejects.toThrow(/SCANNED_PDF.*OCR/);
});

it('refuses a locked file', async () => {
  const file = await pdf([[]], ({ context }) => {
    const [O, U] = ['ab', 'cd'].map((byte) => PDFHexString.of(byte.repeat(32)));
    context.trailerInfo.Encrypt = context.obj({ Filter: 'Standard', V: 1, R: 2, P: -4, O, U });
  });
  await expect(articleIn('a.pdf', file)).rejects.toThrow(/LOCKED_PDF.*password/);
});

it('refuses a stream that unpacks past the limit, unless it is a picture', { timeout: 60_000 }, async () => {
  const withStream = (dictionary: { Subtype?: string }) =>
    pdf([[{ text: 'Some text.', y: 700 }]], ({ context }) => {
      context.register(context.flateStream(new Uint8Array(MAX_DOCUMENT_BYTES + 1), dictionary));
    });
  await expect(articleIn('a.pdf', await withStream({}))).rejects.toThrow('INPUT_TOO_LARGE');
  expect((await articleIn('a.pdf', await withStream({ Subtype: 'Image' }))).text).toBe('Some text.');
});

it('keeps a hyphen between two words of the document, unless it writes them as one', async () => {
  const text =
    'A long term plan for the work on a frame:\nthe framework gives room for a new long-\nterm study of each wooden or steel frame-\nwork.';
  expect(await textOf([{ text, y: 700 }])).toMatch(/long-term study .* framework\.$/);
});

/** Adds drawing commands to a page, with a picture `/I` and the given font as `/F`. */
function draw(document: PDFDocument, index: number, commands: string, font?: object) {
  const { context } = document;
  const { node } = document.getPage(index);
  const picture = { Subtype: 'Image', Width: 1, Height: 1, ColorSpace: 'DeviceGray', BitsPerComponent: 8 };
  node.setXObject(PDFName.of('I'), context.register(context.stream('a', picture)));
  if (font) node.setFontDictionary(PDFName.of('F'), context.register(context.obj({ Type: 'Font', ...font })));
  node.addContentStream(context.register(context.flateStream(commands)));
}

const LINE = [{ text: 'Lent by the town library.', y: 700 }];
const [FULL_PICTURE, LOGO] = ['q 600 0 0 800 0 0 cm /I Do Q', 'q 60 0 0 60 0 0 cm /I Do Q'];

it.each([
  ['a scan with a line on it', [LINE], FULL_PICTURE, true],
  ['scans behind a cover', [LINE, [], []], FULL_PICTURE, true],
  ['a line and a logo', [LINE, [], []], LOGO, false],
  ['slides on pictures', ['Tides', 'Winds', 'Waves'].map((text) => [{ text, y: 400 }]), FULL_PICTURE, false],
])('tells whether %s needs OCR', async (_, pages, picture, refused) => {
  const file = await pdf(pages, (document) => pages.forEach((__, index) => draw(document, index, picture)));
  expect((await read('a.pdf', file))[0].error?.code).toBe(refused ? 'SCANNED_PDF' : undefined);
});

it.each([false, true])('names the few pages that are scans, with object streams %s', async (useObjectStreams) => {
  const prose = (page: number) => [{ text: `Tide table ${page} is kept in the harbour office.\n`.repeat(9), y: 700 }];
  const pages = Array.from({ length: 16 }, (_, at) => ([2, 5, 9].includes(at + 1) ? [] : prose(at)));
  // Page 2 is blank, and page 1 has its text over a picture.
  const file = await pdf(pages, (document) => [0, 4, 8].forEach((index) => draw(document, index, FULL_PICTURE)));
  const saved = await (await PDFDocument.load(file)).save({ useObjectStreams });
  expect((await parseDocument(saved)).unreadPages).toEqual([5, 9]);
  expect(await parseDocument(await pdf(pages))).not.toHaveProperty('unreadPages');
});

it('refuses a file with a damaged page, or without its end', async () => {
  const file = await pdf([LINE, []], (document) => {
    const { context } = document;
    document.getPage(1).node.addContentStream(context.register(context.stream('rubbish', { Filter: 'FlateDecode' })));
  });
  await expect(articleIn('a.pdf', file)).rejects.toThrow(/DAMAGED_FILE.*page/);
  await expect(articleIn('a.pdf', (await pdf([LINE, LINE])).slice(0, -400))).rejects.toThrow(/DAMAGED_FILE.*cut short/);
});

it('reads Japanese in a font that the file only names', async () => {
  const CIDSystemInfo = { Registry: PDFString.of('Adobe'), Ordering: PDFString.of('Japan1'), Supplement: 2 };
  const FontDescriptor = { FontName: 'Ryumin', Flags: 6 };
  const DescendantFonts = [
    { Type: 'Font', Subtype: 'CIDFontType0', BaseFont: 'Ryumin', CIDSystemInfo, FontDescriptor },
  ];
  const font = { Subtype: 'Type0', BaseFont: 'Ryumin', Encoding: '90ms-RKSJ-H', DescendantFonts };
  const file = await pdf([[]], (document) => draw(document, 0, 'BT /F 10 Tf 50 700 Td <92AA97AC> Tj ET', font));
  // The maps are written by the build, so only the built package has them.
  const built = await import('../dist/portable.js');
  expect((await built.parseDocument(file)).text).toBe('潮流');
});

it.each([
  ['left to right', (words: string[]) => words],
  ['right to left', (words: string[]) => words.toReversed()],
])('reads Hebrew whose words are drawn from %s', async (_, order) => {
  const Encoding = { Differences: [97, 'uni05D9', 'uni05DD', 'uni05D2', 'uni05DC'] };
  const font = {
    Subtype: 'Type1',
    BaseFont: 'Courier',
    FirstChar: 32,
    LastChar: 126,
    Widths: Array(95).fill(600),
    Encoding,
  };
  const words = ['ba', 'NEW', 'PORT', 'dc'].map((word, at) => `BT /F 10 Tf ${50 + at * 40} 700 Td (${word}) Tj ET`);
  const hebrew = [...words, 'BT /F 10 Tf 210 700 Td (badcdcdc) Tj ET'];
  const file = await pdf([[]], (document) => draw(document, 0, order(hebrew).join('\n'), font));
  expect((await articleIn('a.pdf', file)).text).toBe('גלגלגלים גל NEW PORT ים');
});

it("takes a footnote's mark off the title", async () => {
  const file = await pdf([[{ text: 'Tides*', y: 750, size: 20 }, ...LINE]]);
  expect((await articleIn('a.pdf', file)).title).toBe('Tides');
});
