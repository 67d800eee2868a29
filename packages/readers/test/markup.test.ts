import { describe, expect, it } from 'vitest';
import { parseDocument } from '../src/portable.js';
import { articleIn } from './fixtures.js';

const A = 'Tidal turbines turn in both directions of the stream.';
const B = 'Their output can be forecast many years ahead.';
const NOISE = 'Sign up today and never miss one of our offers.';
const BODY = `<h1>Tides</h1><p>${A}</p><p>${B}</p>`;

describe('HTML', () => {
  it.each([
    ['AsciiDoc', (title, body) => `<div class=sect1><h2>${title}</h2><div class=sectionbody>${body}</div></div>`],
    ['DocBook', (title, body) => `<div class=refsect1><h2>${title}</h2><div>${body}</div></div>`],
    ['numbers', (title, body) => `<div class=section><h2>2.1. ${title}</h2><div>${body}</div></div>`],
  ])("keeps a manual's short sections beside a long one, by %s", async (_, section) => {
    const paragraph = (text) => `<div class=paragraph><p>${text}</p></div>`;
    const long = paragraph(`${A} They are quiet, slow, heavy and, so far, costly. `.repeat(3)).repeat(40);
    const page = `<h1>Tides</h1><div>${section('Forecasts', paragraph(B))}${section('Turbines', long)}</div>`;
    expect((await articleIn('a.html', page)).text).toContain(B);
  });

  it('keeps the prose above a long table of contents', async () => {
    const contents = `<div class="toctree-wrapper"><ul>${'<li><a href=a.html>A chapter on tides</a>'.repeat(60)}</ul></div>`;
    const page = `<div><section>${BODY}${contents}</section></div><div class=footer>${NOISE.repeat(5)}</div>`;
    expect((await articleIn('a.html', page)).text).toBe(`${A}\n\n${B}`);
  });

  it.each([
    ['a fragment', BODY],
    ...['u', 'acronym', 'tt', 'st1:place', 'glossary-term'].map((tag) => [
      `<${tag}> in a paragraph that is a <div>`,
      `<h1>Tides</h1><div>${A.replace('turn', `<${tag}>turn</${tag}>`)}</div><div>${B}</div>`,
    ]),
    ['unclosed tags', `<H1>Tides</H1><P>${A}<P>${B}`],
    ['landmarks', `<header>${NOISE}</header><nav>Home</nav>${BODY}<aside>${NOISE}</aside><footer>${NOISE}</footer>`],
    [
      'named boxes',
      `<div id=header>${NOISE}</div><div class="cookieBanner">${NOISE}</div>${BODY}<div class=sidebar>${NOISE}</div>`,
    ],
    ['links to other pages', `<ul class=docnav><li>Back<li>${NOISE}<li>Next</ul>${BODY}`],
    ['an unmarked menu', `<div><a href=/>Home</a> | <a href=/n>News</a></div>${BODY}`],
    ['a caption and a credit', `${BODY}<figure><figcaption>${NOISE}</figcaption></figure><p class=photoCredit>Sea</p>`],
    ['a folded section', `<h1>Tides</h1><p>${A}</p><div hidden=until-found><p>${B}</p></div>`],
    ['coloured code', `${BODY}<div class=highlight><pre><span>let</span> tide = 3, flow = 4, ebb = 5;</pre></div>`],
    ['a menu left open', `<nav><article>${BODY}</article>`],
    ['text after its end', `<html><body><h1>Tides</h1><p>${A}</p></body></html><p>${B}</p>`],
    ['a menu first in main', `<main><nav>${NOISE}</nav>${BODY}</main>`],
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
    ['the site before the title', `<title>S: Tides</title><h3>Tides</h3><p>${A}</p><p>${B}</p>`],
    ['deep nesting', '<div>'.repeat(5000) + BODY],
  ])('finds the article in a page with %s', async (_, html) => {
    expect(await articleIn('a.html', html)).toEqual({ title: 'Tides', text: `${A}\n\n${B}` });
  });

  it('parts blocks and joins inline text', async () => {
    const html = '<h2>R&amp;D</h2><ul><li>o<b>n</b>e<li>two\n  words</ul>a<br>b<br> <br>c<table><tr><td>d<td>e</table>';
    expect((await articleIn('a.html', html)).text).toBe('R&D\n\none\n\ntwo words\n\na\nb\n\nc\n\nd\n\ne');
  });

  it("keeps a paragraph whole around Word's own tags, and around those with odd names", async () => {
    expect((await articleIn('a.html', '<p>Tides<o:p></o:p> turn <x:!y>now</x:!y>.')).text).toBe('Tides turn now.');
  });

  it('keeps a paragraph beside a long container', async () => {
    expect((await articleIn('a.html', `<p>${B}</p><div>${`<p>${A}</p>`.repeat(30)}</div>`)).text).toContain(B);
  });

  it.each(['social-costs', 'cookies', 'sec-related-work', 'comments'])(
    'keeps a short section with the id %s',
    async (id) => {
      const long = `<section id=start><h2>Start</h2>${`<p>${A}</p>`.repeat(20)}</section>`;
      const html = `<main>${long}<section id=${id}><h2 id=${id}-title>Costs</h2><p>${B}</p></section></main>`;
      expect((await articleIn('a.html', html)).text).toContain(`Costs\n\n${B}`);
    },
  );

  it.each([
    ['<meta charset=windows-1251><p>\xcf\xf0\xe8\xeb\xe8\xe2', 'Прилив'],
    ['<meta http-equiv=content-type content="text/html; charset=shift_jis"><p>\x92\xaa', '潮'],
    ['<p>Mar\xc3\xa9e<!-- \xe9\xe9\xe9 -->', 'Marée'],
  ])('decodes %j as a browser does', async (html, text) => {
    expect((await articleIn('a.html', Buffer.from(html, 'latin1'))).text).toBe(text);
  });

  it.each([
    ['<title>Tides</title><div id=app></div><script>start()</script>', /NO_TEXT.*browser/],
    ['<p>La mar\xe9e a \xe9t\xe9 forte.</p>', /INVALID_ENCODING/],
  ])('refuses %j', async (html, message) => {
    await expect(articleIn('a.html', Buffer.from(html, 'latin1'))).rejects.toThrow(message);
  });

  it('keeps paragraphs that a page builder has wrapped one by one', async () => {
    const { text } = await articleIn('a.html', `${'<div>'.repeat(8)}<p>${A} ${B}</p>${'</div>'.repeat(8)}`.repeat(6));
    expect(text.split('\n\n')).toHaveLength(6);
  });

  it('keeps all the prose of a page that is a whole book', async () => {
    const { text } = await articleIn('a.html', `<div><p>${A}</p></div>`.repeat(11_000));
    expect(text.split('\n\n')).toHaveLength(11_000);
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

  it.each([
    [
      'a wiki link',
      'See [[Notes/Tide tables#May|the tables]] and [[Moon]].![[a.png]] ^a1b2c3',
      'See the tables and Moon.',
    ],
    ['a callout', '> [!TIP]- Moor early\n> Slack water is short.', 'Moor early\nSlack water is short.'],
    ['a footnote', 'Tides turn.[^a]\n\n[^a]: Twice a day,\n\n    nearly.', 'Tides turn.\n\nTwice a day,\n\nnearly.'],
    ['shortcodes', '{{% note %}}Read [this]({{< ref "a b.md" >}}).{{% /note %}}', 'Read this.'],
    ['a shortcode of code', 'Run:\n\n{{< highlight sh >}}\ntide\n\nmoon\n{{< /highlight >}}', 'Run:'],
    ['Liquid', '{% if a %}Use {% raw %}`{{ b }}`{% endraw %}{{ c | d }}.{% endif %}\n{: .note}', 'Use {{ b }}.'],
    ['Liquid code', 'Use `{% highlight %}`.\n\n{% highlight c %}\nx\n{% endhighlight %}', 'Use {% highlight %}.'],
    [
      'imports',
      'import {\n  A,\n} from "a";\nexport const b = {\n  c: 1,\n};\n\nimport duties rose.',
      'import duties rose.',
    ],
    ['components', '<Tabs\n  of={[{ a: "<" }]}>\n    <Tab>\n\n        Row *out*.\n\n    </Tab>\n</Tabs>', 'Row out.'],
    ['nested boxes', '::::note[At sea]\n::: {.tip}\nRow out.\n:::\n::::\nRest.', 'At sea\n\nRow out.\n\nRest.'],
    [
      'admonitions',
      '???+ tip\n    Row out.\n\n\n    === "May"\n\n        Rest.\n\n            code\n\nEnd.',
      'Row out.\n\nMay\n\nRest.\n\nEnd.',
    ],
    ['tasks and contents', '[TOC]\n\n## Jobs {#jobs}\n\n- [x] Moor', 'Jobs\n\nMoor'],
    [
      'a first slide',
      '---\n## Plan\n\nWe sail in May: early.\n\n---\nCosts',
      'Plan\n\nWe sail in May: early.\n\nCosts',
    ],
    ['code with stops', 'Call `go!` Or `a.B`, not `a.b`.', 'Call `go!` Or `a.B`, not a.b.'],
    ['a link in HTML', '<table><td>[Ann](http://x.test/ann)</table>', 'Ann'],
  ])('reads %s', async (_, source, text) => {
    expect((await articleIn('a.md', source)).text).toBe(text);
  });

  it.each(['---\n# draft\nlang: "de" # German\n---\nEbbe', "+++\nlanguage = 'de'\n[extra]\ntitle = 'x'\n+++\nEbbe"])(
    'takes the language from %j',
    async (source) => {
      expect(await parseDocument(source, 'markdown')).toEqual({ text: 'Ebbe', language: 'de' });
    },
  );

  it('refuses blocks nested so deep that the parser would skip them', async () => {
    await expect(articleIn('a.md', '::: box\nword\n\n'.repeat(200))).rejects.toThrow('INPUT_TOO_LARGE');
  });

  it.each(['language: Python', 'lang: js', 'lang: und'])('takes %j for no human language', async (line) => {
    expect(await parseDocument(`---\n${line}\n---\nTides`, 'markdown')).toEqual({ text: 'Tides' });
  });

  it('does not take text between two rules for front matter', async () => {
    expect((await articleIn('a.md', '---\n\nFirst words\n\n---\n\nMore')).text).toBe('First words\n\nMore');
  });

  it('does not take a type in angle brackets for a tag that hides the rest', async () => {
    expect((await articleIn('a.md', 'Use a <select> or <script> here.\n\nMore')).text).toMatch(/here\.\n\nMore$/);
  });
});
