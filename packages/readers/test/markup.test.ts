import { describe, expect, it } from 'vitest';
import { articleIn } from './fixtures.js';

const A = 'Tidal turbines turn in both directions of the stream.';
const B = 'Their output can be forecast many years ahead.';
const NOISE = 'Sign up today and never miss one of our offers.';
const BODY = `<h1>Tides</h1><p>${A}</p><p>${B}</p>`;

describe('HTML', () => {
  it.each([
    ['a fragment', BODY],
    ['unclosed tags', `<H1>Tides</H1><P>${A}<P>${B}`],
    ['landmarks', `<header>${NOISE}</header><nav>Home</nav>${BODY}<aside>${NOISE}</aside><footer>${NOISE}</footer>`],
    [
      'named boxes',
      `<div id=header>${NOISE}</div><div class="cookieBanner">${NOISE}</div>${BODY}<div class=sidebar>${NOISE}</div>`,
    ],
    ['an unmarked menu', `<div><a href=/>Home</a> | <a href=/n>News</a></div>${BODY}<div>© 2024 Sea News</div>`],
    ['a menu first in main', `<main><nav>${NOISE}</nav>${BODY}</main><div>${NOISE}</div>`],
    ['a wrapper named like furniture', `<div class="has-sidebar">${BODY}</div>`],
    [
      'long comments',
      `<article class="tag-social">${BODY}</article><div id=comments>${`<p>${NOISE}</p>`.repeat(50)}</div>`,
    ],
    [
      'unseen text',
      `<script>let a = "<p>x"</script>${BODY}<p hidden>x</p><p style="display: none">x</p><svg><title>x</title></svg>`,
    ],
    ['a lead in the header', `<header><h1>Tides</h1><p>${A}</p></header><p>${B}</p>`],
    ['a lead above the body', `<article><h1>Tides</h1><p>${A}</p><div class="post-body">${B}</div></article>`],
    ['a title with the site', `<title>Tides | Sea</title><p>${A}</p><p>${B}</p>`],
    [
      'the site as headline',
      `<title>Tides - Sea News</title><h1>Sea News</h1><h2>Tides<a href=#t>#</a></h2><p>${A}</p><p>${B}</p>`,
    ],
    ['a headline above the article', `<h1>Tides</h1><article><p>${A}</p><p>${B}</p></article>`],
    ['articles side by side', `<title>Tides</title><article>${A}</article><article>${B}</article>`],
    ['deep nesting', '<div>'.repeat(5000) + BODY],
  ])('finds the article in a page with %s', async (_, html) => {
    expect(await articleIn('a.html', html)).toEqual({ title: 'Tides', text: `${A}\n\n${B}` });
  });

  it('parts blocks and joins inline text', async () => {
    const html = '<h2>R&amp;D</h2><ul><li>o<b>n</b>e<li>two\n  words</ul>a<br>b<br> <br>c<table><tr><td>d<td>e</table>';
    expect((await articleIn('a.html', html)).text).toBe('R&D\n\none\n\ntwo words\n\na\nb\n\nc\n\nd\n\ne');
  });

  it('keeps a paragraph beside a long container', async () => {
    expect((await articleIn('a.html', `<p>${B}</p><div>${`<p>${A}</p>`.repeat(30)}</div>`)).text).toContain(B);
  });

  it('keeps a section whose id comes from its heading', async () => {
    const html = `${BODY}<section id="social-costs"><h2>Social costs</h2></section>`;
    expect((await articleIn('a.html', html)).text).toContain('Social costs');
  });

  it('keeps the links of a page that has nothing else', async () => {
    expect((await articleIn('a.html', '<a href=/>Tide tables</a>')).text).toBe('Tide tables');
  });

  it('refuses nesting past the limit', async () => {
    await expect(articleIn('a.html', '<div>'.repeat(20_000))).rejects.toThrow('INPUT_TOO_LARGE');
  });
});

describe('Markdown', () => {
  it.each([
    '# Tides\n\nText',
    'Tides\r=====\rText',
    '#\u00a0*Tides*\nText',
    '---\r\ntitle: "Tides" # shown\r\ntags: [a]\r\n---\r\n# Tides\r\nText',
    '---\ntitle: >-\n  Tides\n---\nText',
    "+++\ntitle = 'Tides'\n+++\nText",
    '---\n---\n<h1 align="center">Tides</h1>\n\nText',
  ])('picks the title out of %j', async (source) => {
    expect(await articleIn('a.md', source)).toEqual({ title: 'Tides', text: 'Text' });
  });

  it('keeps only prose', async () => {
    const source = [
      'See [the\nmap](http://x.test/map "Hint"), ![alt](a.png) [tables][t] and `Vec<T>`.<!-- note -->',
      '```js\ncode\n\nmore\n```',
      '    indented code',
      '- one\n  > two\n- three  \n  lines',
      '| a | b |\n|---|---|\n| c | d |',
      '[t]: http://x.test/tables',
    ].join('\n\n');
    expect((await articleIn('a.md', source)).text.split('\n\n')).toEqual([
      'See the map, tables and Vec<T>.',
      ...['one', 'two', 'three\nlines', 'a', 'b', 'c', 'd'],
    ]);
  });

  it('does not take text between two rules for front matter', async () => {
    expect((await articleIn('a.md', '---\n\nFirst words\n\n---\n\nMore')).text).toBe('First words\n\nMore');
  });

  it('does not take a type in angle brackets for a tag that hides the rest', async () => {
    expect((await articleIn('a.md', 'Use a <select> or <script> here.\n\nMore')).text).toMatch(/here\.\n\nMore$/);
  });
});
