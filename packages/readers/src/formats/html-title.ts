import { sameWords, tidy } from '../article.js';
import type { Block } from './html-blocks.js';
import type { StatedTitles } from './html-visible.js';

/** What stands between a page's own title and its site's name. */
const SEPARATOR = / (?:[-|–—·•»/]|::) /;
const OPENING_BLOCKS = 5;

function longest(texts: string[]): string | undefined {
  return texts.toSorted((a, b) => b.length - a.length).at(0);
}

/**
 * The heading that agrees with the title which the page states, else the longest part of the title for sharing, else a
 * headline at the article's start, else the longest part of `<title>`.
 */
export function titleOf({ title = '', sharedTitle = '' }: StatedTitles, page: Block[], article: Block[]): string {
  const stated = tidy(sharedTitle) || tidy(title);
  const parts = stated.split(SEPARATOR);
  const own = longest(parts) ?? '';
  // A site's name comes last far more often than first, however long it is.
  const [wording, site] = [stated.toLowerCase(), parts.length > 1 ? parts[parts.length - 1] : ''];
  const agrees = (text: string): boolean =>
    text.length * 2 > own.length && wording.includes(text.toLowerCase()) && !sameWords(text, site);
  const agreeing = longest(
    page.filter(({ tag, text }) => /^h[1-3]$/.test(tag) && agrees(tidy(text))).map(({ text }) => text),
  );
  if (agreeing !== undefined || tidy(sharedTitle)) return tidy(agreeing ?? own);
  const headlines = page.filter(({ tag }) => tag === 'h1').map(({ text }) => text);
  const opening = article.slice(0, OPENING_BLOCKS).find(({ text }) => headlines.includes(text));
  return tidy(opening?.text ?? (own || (headlines.at(0) ?? '')));
}

/** The article without the headings at its start that name it or its site. */
export function withoutTitles(article: Block[], title: string, stated: StatedTitles): Block[] {
  const titles = tidy(stated.title ?? '').split(SEPARATOR);
  const isTitle = ({ text, tag }: Block): boolean =>
    sameWords(title, text) || (/^h\d$/.test(tag) && titles.some((each) => sameWords(each, text)));
  return article.filter((block, index) => index >= OPENING_BLOCKS || !isTitle(block));
}
