import { Readability } from '@mozilla/readability';
import type { Document, Element, Node } from '@mozilla/readability/JSDOMParser.js';
import { type Block, BlockCollector } from './html-blocks.js';
import { HEADING } from './html-outline.js';

/** The classes of captions, credits, cookie notices, footers and links to the next page, which Readability may leave in. */
const NOTICE = /caption|credit|cookie|consent|footer|nav(?![ay])/i;
const LONGEST_NOTICE = 600;
/** A table of contents. Its links can make Readability drop the prose around it too. */
const CONTENTS = /(^|\s)(toc|toctree-wrapper)(\s|$)/;
const LANDMARK = /^(header|nav|footer|aside|dialog)$/;
const LANDMARK_ROLE = /^(navigation|contentinfo|banner)$/;
/** Words for which Readability drops an element, and which a wrapper has too, as in `story-with-sidebar`. */
const CLUTTER_WORD =
  /banner|community|extra|footer|header|menu|pagination|related|share|sidebar|social|sponsor|widget/i;
/** Under this many characters, Readability tries again with menus and comments let in. Its own 500 fails short posts. */
const SHORTEST_ARTICLE = 80;

function firstWithin(element: Element, name: RegExp): Element | undefined {
  return element.getElementsByTagName('*').find(({ localName }) => name.test(localName));
}

function holdersOf({ parentNode }: Element): Element[] {
  return parentNode?.localName ? [parentNode, ...holdersOf(parentNode)] : [];
}

function isNotice(element: Element): boolean {
  if (!NOTICE.test(element.className) && element.getAttribute('itemprop') !== 'caption') return false;
  return element.textContent.trim().length < LONGEST_NOTICE && !firstWithin(element, HEADING);
}

/** Readability takes them in when the article is short. One that was left open holds the article as well. */
function isLandmark(element: Element): boolean {
  const { localName } = element;
  if (!LANDMARK.test(localName) && !LANDMARK_ROLE.test(element.getAttribute('role') ?? '')) return false;
  const isOwn =
    localName === 'header' && holdersOf(element).some((holder) => /^(article|main|section)$/.test(holder.localName));
  return !isOwn && !firstWithin(element, /^(main|article|h1)$/);
}

function removeClutter(parent: Element): void {
  for (const child of [...parent.children]) {
    if (isNotice(child) || isLandmark(child) || CONTENTS.test(child.className)) child.remove();
    else removeClutter(child);
  }
}

/** A news site has sections too, but a text's own can be linked to, are numbered, or are DocBook's or AsciiDoc's. */
function isSection(element: Element): boolean {
  const { localName, className, id } = element;
  const isManual = /(^|\s)(ref)?sect\d(\s|$)/.test(className);
  if (!isManual && localName !== 'section' && !(localName === 'div' && /(^|\s)section(\s|$)/.test(className)))
    return false;
  const opening = firstWithin(element, /^(h[1-6]|p)$/);
  return (
    HEADING.test(opening?.localName ?? '') && (isManual || id !== '' || /^\s*\d+\./.test(opening?.textContent ?? ''))
  );
}

/** What an element holds, with the paragraphs taken out of any wrappers. */
function unwrapped({ childNodes }: Element): Node[] {
  const isWrapper = (node: Node): node is Element =>
    node.localName === 'div' &&
    !CLUTTER_WORD.test((node as Element).className) &&
    (node as Element).children.some(({ localName }) => /^(p|div)$/.test(localName));
  return childNodes.flatMap((node) => (isWrapper(node) ? unwrapped(node) : node));
}

/**
 * Sections side by side, or in a section, are parts of one text. Readability would keep only the long ones, and none
 * with an id such as `related-work`.
 */
function joinSections(parent: Element, inSection = false): void {
  const sections = new Set(parent.children.filter(isSection));
  for (const child of parent.children) joinSections(child, sections.has(child));
  if (sections.size === 0) return;
  const kinds = [...sections].map(({ className }) => className);
  const isPart = ({ className }: Element): boolean =>
    inSection || kinds.indexOf(className) !== kinds.lastIndexOf(className);
  const parts = new Set<Node>([...sections].filter(isPart));
  const nodes = parent.childNodes.flatMap((node) => (parts.has(node) ? unwrapped(node as Element) : node));
  for (const part of parts) part.remove();
  for (const node of nodes) parent.appendChild(node);
}

/** An element that holds most of the page's paragraphs is no clutter, whatever it is called, unless they are comments. */
function clearWrappers(body: Element): void {
  const lengths = new Map<Element, number>();
  function measure(element: Element): number {
    if (/(^|\s)(comment|disqus)/i.test(`${element.id} ${element.className}`)) return 0;
    let length = 0;
    for (const child of element.children) length += child.localName === 'p' ? child.textContent.length : measure(child);
    lengths.set(element, length);
    return length;
  }
  const total = measure(body);
  for (const [holder, length] of lengths) {
    if (length * 2 <= total || !CLUTTER_WORD.test(`${holder.id} ${holder.className}`)) continue;
    holder.removeAttribute('id');
    holder.removeAttribute('class');
  }
}

function collect(node: Node, collector: BlockCollector): void {
  if (!node.localName) return collector.text(node.textContent);
  collector.open(node.localName);
  for (const child of node.childNodes) collect(child, collector);
  collector.close(node.localName);
}

/** The blocks of a page's article, or none if none stands out. */
export function findArticle(document: Document): Block[] {
  removeClutter(document.body);
  joinSections(document.body);
  clearWrappers(document.body);
  const collector = new BlockCollector();
  new Readability(document, {
    charThreshold: SHORTEST_ARTICLE,
    serializer: (article: Node) => collect(article, collector),
  }).parse();
  return collector.finish();
}
