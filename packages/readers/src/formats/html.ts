import { articleOf, tidy } from '../article.js';
import { decodeText } from '../decode.js';
import type { Article, ReadOptions } from '../types.js';
import { parsePage, summed, type Element, type Page } from './html-blocks.js';
import { declaresArticle, findContent, prose } from './html-furniture.js';
import { findHeadlines, ownTitle } from './html-title.js';

/** The share of the prose that an element must hold to be taken for the article: less if it says that it is. */
const SHARE = { declared: 0.5, other: 0.85 };

/** The innermost element that holds most of the prose, with what belongs beside it. */
function findArticle({ blocks, elements, root }: Page, content: boolean[]): Element {
  const proseIn = summed(blocks, (block, index) => (content[index] ? prose(block) : 0));
  const declared = elements.filter(
    (element) => declaresArticle(element) && proseIn(element) > proseIn(root) * SHARE.declared,
  );
  const article = declared.find(({ name }) => name === 'article') ?? declared.at(0);
  if (article) {
    // Articles side by side, as on a blog's front page, are all wanted.
    const siblings = elements.filter(({ name, parent }) => name === 'article' && parent === article.parent);
    return siblings.length > 1 ? (article.parent ?? root) : article;
  }
  // Paragraphs beside a container lead into it or follow from it, so the outermost holder that has some wins.
  const holders = elements.filter((element) => proseIn(element) > proseIn(root) * SHARE.other);
  const withParagraphs = new Set(
    elements
      .filter((element) => /^(p|section)$/.test(element.name) && proseIn(element) > 0)
      .map(({ parent }) => parent),
  );
  return (
    holders.findLast((element) => withParagraphs.has(element)) ??
    holders.find(({ name }) => /^(div|form|center)$/.test(name)) ??
    root
  );
}

/** The article of a web page or fragment, without what surrounds it. */
export function read(bytes: Uint8Array, { encoding }: ReadOptions): Article {
  const page = parsePage(decodeText(bytes, encoding));
  const content = findContent(page);
  const { first, end } = findArticle(page, content);
  const kept = page.blocks.filter((_, index) => content[index] && index >= first && index < end);
  // A page of nothing but links and furniture is still about something.
  const body = kept.length > 0 ? kept : page.blocks;
  const above = page.blocks.filter(({ element }, index) => index < first && content[index] && element.name === 'h1');
  const ownHeadline = body[0]?.element.name === 'h1';
  const headlines = findHeadlines(page, ownHeadline ? body : [...above.slice(-1), ...body]);
  return articleOf(
    body.filter((block) => !headlines.includes(block)).map(({ text }) => text),
    tidy(headlines.at(-1)?.text ?? ownTitle(page)),
  );
}
