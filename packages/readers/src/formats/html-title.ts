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
 * The heading that agrees with the title which the page states, else a headline at the article's start, else the
 * longest part of that title. Its other parts are as a rule the site and its section.
 */
export function titleOf({ title = '', sharedTitle = '' }: StatedTitles, page: Block[], article: Block[]): string {
  const stated = tidy(sharedTitle) || tidy(title);
  const parts = stated.split(SEPARATOR);
  // A site's name comes last far more often than first, however long it is.
  const own = parts.length > 1 ? [parts.slice(0, -1).join(' - '), ...parts.slice(0, -1)] : parts;
  const headings = page.filter(({ tag }) => /^h[1-3]$/.test(tag)).map(({ text }) => tidy(text));
  const agreeing = (titles: string[]): string | undefined =>
    longest(headings.filter((heading) => titles.some((each) => sameWords(each, heading))));
  const headlines = page.filter(({ tag }) => tag === 'h1').map(({ text }) => text);
  const opening = article.slice(0, OPENING_BLOCKS).find(({ text }) => headlines.includes(text))?.text;
  const widest = longest(parts) ?? '';
  const found = agreeing([stated, ...own]);
  if (found && found.length * 2 > widest.length) return found;
  return tidy(opening ?? found ?? (stated ? widest : (headlines.at(0) ?? '')));
}

/** The article without the headings at its start that name it or its site. */
export function withoutTitles(article: Block[], title: string, stated: StatedTitles): Block[] {
  const titles = [title, ...tidy(stated.title ?? '').split(SEPARATOR)];
  const isTitle = ({ text, tag }: Block): boolean => /^h\d$/.test(tag) && titles.some((each) => sameWords(each, text));
  return article.filter((block, index) => index >= OPENING_BLOCKS || !isTitle(block));
}
