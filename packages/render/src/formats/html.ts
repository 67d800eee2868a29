import type { Keyword, Span } from '@keygist/core';
import { highlight } from '../highlight.js';
import { inertId, inertLine, inertText } from '../inert.js';
import { showScore } from '../score.js';
import type { Format, Layout, Result, Success } from '../types.js';
import { STYLE } from './html-style.js';

function escape(text: string): string {
  return inertText(text).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function marked(result: Success, field: Span['field']): string {
  const pieces = highlight(result[field] ?? '', result, field).map(({ text, keyword, sentence }) => {
    const words = keyword === undefined ? escape(text) : `<mark class="k${keyword}">${escape(text)}</mark>`;
    return sentence === undefined ? words : `<span class="summary">${words}</span>`;
  });
  return pieces.join('');
}

function ranking(keywords: readonly Keyword[]): string {
  const best = keywords.reduce((most, { score }) => Math.max(most, score), 0) || 1;
  const items = keywords.map(({ text, score }, rank) => {
    const bar = `<span class="bar" style="width:${((100 * score) / best).toFixed(1)}%"></span>`;
    const label = `<bdi>${escape(text)}</bdi><span class="score">${showScore(score)}</span>`;
    return `<li class="k${rank}" tabindex="0">${label}${bar}</li>\n`;
  });
  const list = items.length > 0 ? `<ol>\n${items.join('')}</ol>` : '<p>None found.</p>';
  return `<aside>\n<h2>Keywords</h2>\n${list}\n</aside>\n`;
}

function legend({ keywords, sentences }: Success): string {
  const entries = [keywords && '<mark>keyword</mark>', sentences && '<span class="summary">summary sentence</span>'];
  return `<p class="legend">${entries.filter(Boolean).join(' ')}</p>`;
}

function render(result: Result): string {
  const name = `<bdi>${escape(inertId(result.id))}</bdi>`;
  if ('error' in result) {
    const message = escape(inertLine(result.error.message));
    return `<article>\n<header><p>${name}</p></header>\n<p class="error">${message}</p>\n</article>\n`;
  }
  const language = escape(result.language);
  const title = result.title ? `<h1 dir="auto">${marked(result, 'title')}</h1>\n` : '';
  return `<article>
<header><p>${name} · ${language}</p>${legend(result)}</header>
<section lang="${language}">
${title}<div class="text" dir="auto">${marked(result, 'text')}</div>
</section>
${result.keywords ? ranking(result.keywords) : ''}</article>
`;
}

/** One page with no script and no request. Its policy would block both, should any text ever escape. */
export function html({ subject }: Layout): Format {
  const head = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${subject === 'keywords' ? 'Keywords' : 'Summary'} · keygist</title>
<style>${STYLE}</style>
</head>
<body>
<main>
`;
  return { head, render, separator: '', tail: '</main>\n</body>\n</html>\n' };
}
