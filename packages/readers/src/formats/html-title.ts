import { sameWords, tidy } from '../article.js';
import { isHeading, type Block, type Page } from './html-blocks.js';

/** What stands between a page's own title and its site's name. */
const SEPARATOR = / (?:[-|–—·•»/]|::) /;
const OPENING_BLOCKS = 5;

function statedTitle({ title = '', sharedTitle = '' }: Page): string {
  return tidy(sharedTitle) || tidy(title);
}

/** The longest part of the title that the page states: the others are as a rule the site and its section. */
export function ownTitle(page: Page): string {
  return statedTitle(page)
    .split(SEPARATOR)
    .reduce((a, b) => (b.length > a.length ? b : a));
}

/** The headings at the article's start that are titles, the site's before the article's own. */
export function findHeadlines(page: Page, body: Block[]): Block[] {
  const opening = body.slice(0, OPENING_BLOCKS).filter(isHeading);
  const stated = statedTitle(page);
  const parts = [stated, ...stated.split(SEPARATOR)];
  const agreeing = opening.filter(({ text }) => parts.some((part) => sameWords(part, text)));
  const last = agreeing.at(-1);
  const first = opening.find(({ element }) => element.name === 'h1');
  return first && last?.element.name !== 'h1' && !agreeing.includes(first) ? [first] : agreeing;
}
