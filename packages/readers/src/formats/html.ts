import { articleOf, sameWords, tidy } from '../article.js';
import type { Article } from '../types.js';
import { parsePage, type Block, type Element, type Page } from './html-blocks.js';

/** What surrounds an article, by its tag or ARIA role. */
const FURNITURE_TAG = /^(nav|aside|footer|dialog|menu)$/;
const FURNITURE_ROLE = /^(navigation|banner|contentinfo|complementary|search|(alert)?dialog|menu(bar)?)$/;
/** The same by the words of a class or id, which are only a hint: a wrapper may be called `has-sidebar`. */
const FURNITURE_WORD = new RegExp(
  `(^|[^a-z])(${[
    'nav(bar|igation|header|footer)?|(main|top|sub)?menu|breadcrumbs?|pagination|pager|toc|toolbar|skip',
    'masthead|banner|(site|global)[-_]?header|footer|side-?bar|widgets?|copyright|byline',
    'cookies?|consent|gdpr|modal|popup|newsletter|subscribe|signup|login',
    'ads?|advert[a-z]*|promo|sponsor(ed)?|share|sharing|social|related|recommended|trending|comments?|disqus',
  ].join('|')})([^a-z]|$)`,
);
const ARTICLE_WORD = /(article|entry|post|story|main)[-_]{0,2}(body|content|text)/i;
const HEADING = /^h[1-6]$/;
/** What stands between a page's own title and its site's name. */
const TITLE_SEPARATOR = / (?:[-|–—·•»/]|::) /;

/** Blocks this short are labels and buttons as often as prose, so they do not help to find the article. */
const SHORTEST_PROSE = 25;
/** The share of the prose that an element must hold to be taken for the article: less if it says that it is. */
const SHARE = { declared: 0.5, other: 0.9 };

function isLinks({ text, linked }: Block): boolean {
  return linked > text.length / 2;
}

function prose(block: Block): number {
  return isLinks(block) || block.text.length < SHORTEST_PROSE ? 0 : block.text.length - block.linked;
}

/** Sums a measure over any element's blocks in constant time. */
function summed(values: number[]): (element: Element) => number {
  const sums = new Float64Array(values.length + 1);
  values.forEach((value, index) => (sums[index + 1] = sums[index] + value));
  return ({ first, end }) => sums[end] - sums[first];
}

function isMain({ name, attributes }: Element): boolean {
  return name === 'main' || attributes.role === 'main' || attributes.itemprop === 'articleBody';
}

function declaresArticle(element: Element): boolean {
  const { id = '', class: classes = '' } = element.attributes;
  return isMain(element) || element.name === 'article' || ARTICLE_WORD.test(`${id} ${classes}`);
}

function isFurniture({ name, attributes, parent }: Element): boolean {
  if (name === 'header' && (parent?.name === 'body' || !parent?.parent)) return true;
  return FURNITURE_TAG.test(name) || FURNITURE_ROLE.test(attributes.role ?? '');
}

function isNamedAsFurniture({ name, attributes }: Element, opener: Block): boolean {
  // A section's id is often made from its heading, so `id="social-insects"` there says nothing.
  const id = attributes.id?.toLowerCase() ?? '';
  const fromHeading =
    HEADING.test(opener.element.name) && id.includes('-') && sameWords(id.replaceAll('-', ' '), opener.text);
  const words = `${fromHeading || HEADING.test(name) ? '' : (attributes.id ?? '')} ${attributes.class ?? ''}`;
  return name !== 'body' && FURNITURE_WORD.test(words.replace(/([a-z])([A-Z])/g, '$1-$2').toLowerCase());
}

/** For each block, whether it lies outside all of the given elements. */
function outside(blocks: Block[], elements: Element[]): boolean[] {
  const changes = new Int32Array(blocks.length + 1);
  for (const { first, end } of elements) {
    changes[first]++;
    changes[end]--;
  }
  let depth = 0;
  return blocks.map((_, index) => (depth += changes[index]) === 0);
}

/** For each block, whether it is content and not furniture or a list of links. */
function findContent({ blocks, elements }: Page): boolean[] {
  const proseIn = summed(blocks.map(prose));
  const lengthOf = summed(blocks.map(({ text }) => text.length));
  const linkedIn = summed(blocks.map(({ linked }) => linked));
  const headlines = summed(blocks.map((block) => Number(block.element.name === 'h1' && !isLinks(block))));
  const mainStarts = new Set(elements.filter(isMain).map(({ first }) => first));
  const mains = summed(blocks.map((_, index) => Number(mainStarts.has(index))));
  const allProse = proseIn(elements[elements.length - 1]);
  const dropped = elements.filter((element) => {
    if (!element.parent || mains(element) > 0) return false;
    if (isFurniture(element)) return true;
    if (/^(ul|ol|dl)$/.test(element.name) && linkedIn(element) > lengthOf(element) * 0.7) return true;
    const wrapsArticle = proseIn(element) > allProse * (headlines(element) > 0 ? 0.3 : 0.9);
    return !wrapsArticle && isNamedAsFurniture(element, blocks[element.first]);
  });
  return outside(blocks, dropped).map((kept, index) => {
    const block = blocks[index];
    const isSentence = block.element.name === 'p' && /[.!?。]$/.test(block.text);
    return kept && (!isLinks(block) || isSentence || HEADING.test(block.element.name));
  });
}

/** The innermost element that holds nearly all of the prose. */
function findArticle({ blocks, elements }: Page, content: boolean[]): Element {
  const root = elements[elements.length - 1];
  const proseIn = summed(blocks.map((block, index) => (content[index] ? prose(block) : 0)));
  const all = proseIn(root);
  const declared = elements.filter((element) => declaresArticle(element) && proseIn(element) > all * SHARE.declared);
  // Articles side by side, as on a blog's front page, are all wanted.
  const siblings = elements.filter(({ name, parent }) => name === 'article' && parent === declared[0]?.parent);
  if (declared.length > 0) return (siblings.length > 1 ? declared[0].parent : undefined) ?? declared[0];
  const isContainer = ({ name }: Element): boolean => /^(div|section|td|form|center)$/.test(name);
  return elements.find((element) => isContainer(element) && proseIn(element) > all * SHARE.other) ?? root;
}

/** The headline that the page's title agrees with, else the article's own, else the title without the site's name. */
function findTitle({ blocks, title = '', sharedTitle = '' }: Page, body: Block[]): Block | string {
  const stated = tidy(sharedTitle) || tidy(title);
  const parts = stated.split(TITLE_SEPARATOR);
  const longest = parts.reduce((a, b) => (b.length > a.length ? b : a));
  const opening = body.slice(0, 5);
  const isHeadline = ({ element }: Block): boolean => element.name === 'h1';
  const agrees = ({ text, element }: Block): boolean =>
    HEADING.test(element.name) && [stated, parts[0], longest].some((part) => sameWords(part, text));
  return (
    opening.find((block) => isHeadline(block) && agrees(block)) ??
    opening.find(isHeadline) ??
    opening.find(agrees) ??
    (stated ? longest : (blocks.find(isHeadline) ?? ''))
  );
}

/** The article of a web page or fragment, without what surrounds it. */
export function read(html: string): Article {
  const page = parsePage(html);
  const content = findContent(page);
  const { first, end } = findArticle(page, content);
  const kept = page.blocks.filter((_, index) => content[index] && index >= first && index < end);
  // A page of nothing but links and furniture is still about something.
  const body = kept.length > 0 ? kept : page.blocks;
  const above = page.blocks.filter(({ element }, index) => index < first && content[index] && element.name === 'h1');
  const title = findTitle(page, [...above.slice(-1), ...body]);
  return articleOf(
    body.filter((block) => block !== title).map(({ text }) => text),
    typeof title === 'string' ? title : tidy(title.text),
  );
}
