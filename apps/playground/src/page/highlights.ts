import type { Segment } from '@keygist/render';
import type { TextResult } from '../messages.js';
import { byId, element } from './dom.js';

function marked({ text, keyword, sentence }: Segment): Node | string {
  const inner = keyword === undefined ? text : element('mark', {}, [text]);
  return sentence === undefined ? inner : element('span', { className: 'chosen' }, [inner]);
}

/** Refills the blocks that are there. They remember their heights while out of view, so the reader's place stays. */
export function showHighlights({ title, blocks, quoting }: TextResult): void {
  Object.assign(byId('highlights'), quoting);
  byId('marked-title').replaceChildren(...title.map(marked));
  const view = byId('marked-text');
  for (const surplus of [...view.children].slice(blocks.length)) surplus.remove();
  blocks.forEach((segments, at) => {
    (view.children.item(at) ?? view.appendChild(element('div'))).replaceChildren(...segments.map(marked));
  });
}
