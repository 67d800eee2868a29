import { Readability } from '@mozilla/readability';
import { parseHTML } from 'linkedom/worker';

/** The little of the DOM that is used here, since this package is compiled without the browser's types. */
interface Element {
  localName: string;
  className: string;
  id: string;
  textContent: string;
  parentElement: Element | null;
  firstElementChild: Element | null;
  firstChild: unknown;
  before(node: unknown): void;
  remove(): void;
  removeAttribute(name: string): void;
  closest(selector: string): Element | null;
  querySelector(selector: string): Element | null;
  querySelectorAll(selector: string): Element[];
}

const HEADINGS = 'h1,h2,h3,h4,h5,h6';
/** Captions, credits and cookie notices, which Readability leaves in. */
const NOTICES = '[class*=caption i],[class*=credit i],[itemprop=caption],[class*=cookie i],[class*=consent i]';
const LANDMARKS = 'header,nav,footer,aside,dialog,[role=navigation],[role=contentinfo],[role=banner]';
const LONGEST_NOTICE = 600;
/** Words for which Readability drops an element, and which a wrapper has too, as in `story-with-sidebar`. */
const CLUTTER_WORD =
  /banner|community|extra|footer|header|menu|pagination|related|share|sidebar|social|sponsor|widget/i;
/** Under this many characters, Readability tries again with menus and comments let in. Its own 500 fails short posts. */
const SHORTEST_ARTICLE = 80;

function unwrap(element: Element): void {
  while (element.firstChild) element.before(element.firstChild);
  element.remove();
}

function removeNotices(body: Element): void {
  for (const element of body.querySelectorAll(NOTICES)) {
    if (element.textContent.trim().length < LONGEST_NOTICE && !element.querySelector(HEADINGS)) element.remove();
  }
}

/** Readability takes them in when the article is short. One that was left open holds the article as well. */
function removeLandmarks(body: Element): void {
  for (const element of body.querySelectorAll(LANDMARKS)) {
    const isOwn = element.localName === 'header' && element.parentElement?.closest('article,main,section');
    if (!isOwn && !element.querySelector('main,article,h1')) element.remove();
  }
}

/**
 * A heading's or section's id is made from its words, so `related-work` or `cookies` does not mark it as clutter.
 * And sections side by side are parts of one text, of which Readability would keep only the long ones.
 */
function joinSections(body: Element): void {
  for (const heading of body.querySelectorAll(HEADINGS)) {
    heading.removeAttribute('id');
    for (const anchor of heading.querySelectorAll('a[href^="#"]')) unwrap(anchor);
  }
  const sections = body
    .querySelectorAll('section[id],div.section[id]')
    .filter((section) => /^h\d$/.test(section.querySelector(`${HEADINGS},p`)?.localName ?? ''));
  const all = new Set(sections);
  const kinds = new Map<Element | null, string[]>();
  for (const { parentElement, className } of sections) {
    kinds
      .set(parentElement, kinds.get(parentElement) ?? [])
      .get(parentElement)
      ?.push(className);
  }
  const isPart = ({ parentElement, className }: Element): boolean => {
    const beside = kinds.get(parentElement) ?? [];
    return all.has(parentElement as Element) || beside.indexOf(className) !== beside.lastIndexOf(className);
  };
  sections.filter(isPart).forEach(unwrap);
}

/** An element that holds most of the page's paragraphs is no clutter, whatever it is called, unless they are comments. */
function clearWrappers(body: Element): void {
  const lengths = new Map<Element, number>();
  for (const paragraph of body.querySelectorAll('p')) {
    const { length } = paragraph.textContent;
    const holders: Element[] = [];
    for (let holder = paragraph.parentElement; holder; holder = holder.parentElement) holders.push(holder);
    if (holders.some(({ id, className }) => /(^|\s)(comment|disqus)/i.test(`${id} ${className}`))) continue;
    for (const holder of holders) lengths.set(holder, (lengths.get(holder) ?? 0) + length);
  }
  for (const [holder, length] of lengths) {
    if (length * 2 <= (lengths.get(body) ?? 0) || !CLUTTER_WORD.test(`${holder.id} ${holder.className}`)) continue;
    holder.removeAttribute('id');
    holder.removeAttribute('class');
  }
}

/** The HTML of a page's article, or nothing if none stands out. */
export function findArticle(outline: string): string {
  const { document } = parseHTML(outline) as unknown as { document: { body: Element } };
  removeNotices(document.body);
  removeLandmarks(document.body);
  joinSections(document.body);
  clearWrappers(document.body);
  return new Readability(document, { charThreshold: SHORTEST_ARTICLE }).parse()?.content ?? '';
}
