import { sameWords } from '../article.js';
import { isHeading, summed, type Block, type Element, type Page } from './html-blocks.js';
import { ownTitle } from './html-title.js';

/** What surrounds an article, by its tag or ARIA role. */
const FURNITURE_TAG = /^(nav|aside|footer|dialog|menu)$/;
const FURNITURE_ROLE = /^(navigation|banner|contentinfo|complementary|search|(alert)?dialog|menu(bar)?)$/;
/** The same by the words of a class or id, which are only a hint: a wrapper may be called `has-sidebar`. */
const FURNITURE_WORD = new RegExp(
  `(^|[^a-z])(${[
    'nav(bar|box|igation|header|footer)?|(main|top|sub)?menu|breadcrumbs?|pagination|pager|toc|toolbar|topbar|skip',
    'masthead|banner|(site|global)[-_]?header|footer|side-?bar|copyright|byline|infobox|hatnote|reflist',
    'cookies?|consent|gdpr|modal|popup|newsletter|subscribe|signup|login',
    'ads?|advert[a-z]*|promo|sponsor(ed)?|share|sharing|social|related|recommended|trending|comments?|disqus',
  ].join('|')})([^a-z]|$)`,
);
const COMMENTS = /^(comments?|disqus)$/;
const ARTICLE_WORD = /(article|entry|post|story|main)[-_]{0,2}(body|content|text)/i;
const COPYRIGHT_LINE = /^(©|\(c\) \d{4}|copyright (©|\(c\)|\d{4})).{0,200}$/is;

/** Blocks this short are labels and buttons as often as prose, so they do not help to find the article. */
const SHORTEST_PROSE = 25;

function isLinks({ text, linked }: Block): boolean {
  return linked > text.length * 0.6;
}

export function prose(block: Block): number {
  return isLinks(block) || block.text.length < SHORTEST_PROSE ? 0 : block.text.length - block.linked;
}

function isMain({ name, attributes }: Element): boolean {
  return name === 'main' || attributes.role === 'main' || attributes.itemprop === 'articleBody';
}

export function declaresArticle(element: Element): boolean {
  const { id = '', class: classes = '' } = element.attributes;
  return isMain(element) || element.name === 'article' || ARTICLE_WORD.test(`${id} ${classes}`);
}

/** The word in an element's class or id that marks it as furniture. */
function furnitureWord({ attributes }: Element, opener: Block): string | undefined {
  // A section's id is often made from its heading, so `id="social-insects"` there says nothing.
  const { id = '', class: classes = '' } = attributes;
  const fromHeading = isHeading(opener) && id.includes('-') && sameWords(id.replaceAll('-', ' '), opener.text);
  const words = `${fromHeading ? '' : id} ${classes}`.replace(/([a-z])([A-Z])/g, '$1-$2').toLowerCase();
  return FURNITURE_WORD.exec(words)?.[2];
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

function withAncestors(elements: Element[]): Set<Element> {
  const all = new Set(elements);
  for (const { parent } of all) if (parent) all.add(parent);
  return all;
}

function findFurniture(page: Page): Element[] {
  const { blocks, elements, root } = page;
  const title = ownTitle(page);
  const isHeadline = (block: Block): boolean => block.element.name === 'h1' && !isLinks(block);
  const proseIn = summed(blocks, prose);
  const lengthOf = summed(blocks, ({ text }) => text.length);
  const linkedIn = summed(blocks, ({ linked }) => linked);
  const headlinesIn = summed(blocks, (block) => Number(isHeadline(block)));
  const titlesIn = summed(blocks, (block) => Number(isHeadline(block) && (!title || sameWords(title, block.text))));
  const holdsMain = withAncestors(elements.filter(isMain));
  const unsectioned = outside(
    blocks,
    elements.filter((element) => element.name === 'section' || declaresArticle(element)),
  );

  return elements.filter((element) => {
    const { name, attributes, first } = element;
    if (element === root || name === 'body' || holdsMain.has(element)) return false;
    if (FURNITURE_TAG.test(name) || FURNITURE_ROLE.test(attributes.role ?? '')) return true;
    if ([name, attributes.id, attributes.class].includes('header')) return unsectioned[first] && !titlesIn(element);
    if (/^(ul|ol|dl)$/.test(name) && linkedIn(element) > lengthOf(element) * 0.7) return true;
    const word = /^h\d$/.test(name) ? undefined : furnitureWord(element, blocks[first]);
    if (word === undefined) return false;
    const share = proseIn(element) / proseIn(root);
    if (headlinesIn(element) > 0) return share < 0.3 && !declaresArticle(element);
    return share < 0.9 || COMMENTS.test(word);
  });
}

/** For each block, whether it is content, and not a menu, a notice or the like. */
export function findContent(page: Page): boolean[] {
  const kept = outside(page.blocks, findFurniture(page));
  return page.blocks.map((block, index) => {
    const isSentence = block.element.name === 'p' && /[.!?。]$/.test(block.text);
    return kept[index] && (!isLinks(block) || isSentence || isHeading(block)) && !COPYRIGHT_LINE.test(block.text);
  });
}
