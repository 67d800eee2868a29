import type { Segment } from '@keygist/render';
import { byId, element } from './dom.js';

/** The text goes into blocks of about this many characters, and the browser lays out only those in view. */
const BLOCK = 4000;

function marked(text: string, { keyword, sentence }: Segment): Node | string {
  const inner = keyword === undefined ? text : element('mark', {}, [text]);
  return sentence === undefined ? inner : element('span', { className: 'chosen' }, [inner]);
}

/** Where a full block ends: after a line break, or in a text that has none, after a space. 0 if not in this text. */
function blockEnd(text: string, filled: number): number {
  const line = text.indexOf('\n', BLOCK - filled) + 1;
  const space = text.indexOf(' ', 4 * BLOCK - filled) + 1;
  return line && space ? Math.min(line, space) : line || space;
}

export function showHighlights(segments: readonly Segment[], lang: string): void {
  let block = element('div');
  let filled = 0;
  const blocks = [block];
  for (const segment of segments) {
    let rest = segment.text;
    for (let end = blockEnd(rest, filled); end > 0; end = blockEnd(rest, filled)) {
      block.append(marked(rest.slice(0, end), segment));
      rest = rest.slice(end);
      blocks.push((block = element('div')));
      filled = 0;
    }
    block.append(marked(rest, segment));
    filled += rest.length;
  }
  const view = byId('highlights');
  view.lang = lang;
  view.replaceChildren(...blocks);
}
