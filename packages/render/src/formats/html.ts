import { inertLine } from '../inert.js';
import { showScore } from '../score.js';
import type { Format, Layout, Result, Success } from '../types.js';
import { anchorAt, headingOf, overviewOf, rowId } from './html-overview.js';
import { bar, escape, list, page, quoting, sourceOf } from './html-page.js';
import { lighting, LIT_RANKS } from './html-style.js';
import { markedText, quotedSentence, stopId } from './html-text.js';

function ranking(result: Success, anchor: string): string {
  if (!result.keywords) return '';
  const best = result.keywords.reduce((most, { score }) => Math.max(most, score), 0);
  const items = result.keywords.map(({ text, score, spans }, rank) => {
    const link = spans.length > 0 && result.text !== undefined ? ` href="#${stopId(anchor, rank)}"` : '';
    const figures = `<span class="figure">${spans.length}×</span> <span class="figure">${showScore(score)}</span>`;
    return `<li><a class="k${rank}"${link}><bdi ${quoting(result)}>${escape(inertLine(text))}</bdi> ${figures}${bar(score, best)}</a></li>`;
  });
  const note = items.length > 0 ? '<p class="note">Count and score. Choose one to step through its places.</p>\n' : '';
  return `<div class="side">\n<h3>Keywords</h3>\n${note}${list('keywords', items)}</div>\n`;
}

function summary(result: Success, anchor: string): string {
  if (!result.sentences) return '';
  const home = result.text === undefined ? undefined : anchor;
  const items = result.sentences.map((sentence) => `<li>${quotedSentence(sentence, result, home)}</li>`);
  return `<div>\n<h3>Summary</h3>\n${list('sentences', items)}</div>\n`;
}

function findings(result: Result, anchor: string): string {
  if ('error' in result) return `<p class="error">${escape(inertLine(result.error.message))}</p>\n`;
  const text = result.text === undefined ? '' : `<div>\n<h3>Text</h3>\n${markedText(result, anchor)}</div>\n`;
  return `<div class="findings">\n${summary(result, anchor)}${ranking(result, anchor)}${text}</div>\n`;
}

/** The document's name, which stays in view, and leads back to its lists. */
function header(result: Result, anchor: string, indexed: boolean): string {
  const language = 'error' in result ? '' : ` · language: ${escape(result.language)}`;
  return `<header>
<h2><a href="#${anchor}">${headingOf(result)}</a></h2>
${indexed ? `<a href="#${rowId(anchor)}">Index</a>\n` : ''}</header>
<p class="note facts">Document ${sourceOf(result)}${language}</p>\n`;
}

/** A page of documents. One instance writes one page, in order, as it numbers the documents for their links. */
export function html({ subject, overview }: Layout): Format {
  let written = 0;
  let litRanks = LIT_RANKS;
  function render(result: Result): string {
    const anchor = anchorAt(written++);
    const ranks = 'error' in result ? 0 : (result.keywords?.length ?? 0);
    const style = ranks > litRanks ? `<style>${lighting(litRanks, ranks)}</style>\n` : '';
    litRanks = Math.max(litRanks, ranks);
    return `${style}<article id="${anchor}">\n${header(result, anchor, overview !== undefined)}${findings(result, anchor)}</article>\n`;
  }
  return { ...page(subject === 'keywords' ? 'Keywords' : 'Summary', overview && overviewOf(overview)), render };
}
