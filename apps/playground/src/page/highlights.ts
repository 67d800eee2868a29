import type { Segment } from '@keygist/render';
import type { TextResult } from '../messages.js';
import { byId, element } from './dom.js';

/** The text goes into blocks of about this many characters, and the browser lays out only those in view. */
const BLOCK = 4000;

function marked(text: string, { keyword, sentence }: Segment): Node | string {
  const inner = keyword === undefined ? text : element('mark', {}, [text]);
  return sentence === undefined ? inner : element('span', { className: 'chosen' }, [inner]);
}

/** Just past the first match at or after `from`, or Infinity. */
function past(text: string, mark: RegExp, from: number): number {
  mark.lastIndex = Math.max(from, 0);
  return mark.test(text) ? mark.lastIndex : Infinity;
}

/** A full block ends after a line break or, in a very long line, after a space or an ideographic stop. */
function blockEnd(text: string, filled: number): number {
  return Math.min(past(text, /\n/g, BLOCK - filled), past(text, /[\s。，、]/g, 2 * BLOCK - filled));
}

/** The blocks end at the same places, whatever is marked. */
function blocksOf(segments: readonly Segment[]): (Node | string)[][] {
  let block: (Node | string)[] = [];
  let filled = 0;
  const blocks = [block];
  for (const segment of segments) {
    let rest = segment.text;
    for (let end = blockEnd(rest, filled); end < Infinity; end = blockEnd(rest, filled)) {
      block.push(marked(rest.slice(0, end), segment));
      rest = rest.slice(end);
      blocks.push((block = []));
      filled = 0;
    }
    block.push(marked(rest, segment));
    filled += rest.length;
  }
  return blocks;
}

/** Refills the elements that are there. They remember their heights while out of view, so the reader's place stays. */
export function showHighlights({ title, segments, quoting }: TextResult): void {
  Object.assign(byId('highlights'), quoting);
  byId('marked-title').replaceChildren(...title.map((segment) => marked(segment.text, segment)));
  const view = byId('marked-text');
  const blocks = blocksOf(segments);
  for (const surplus of [...view.children].slice(blocks.length)) surplus.remove();
  blocks.forEach((nodes, at) => (view.children.item(at) ?? view.appendChild(element('div'))).replaceChildren(...nodes));
}
