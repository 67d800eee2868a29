import type { TextResult } from '../messages.js';
import { byId, count, element } from './dom.js';

export function showSummary({ summary, quoting }: TextResult, asked: number): void {
  const items = summary.map(({ speaker, text }) =>
    element('li', quoting, speaker === undefined ? [text] : [element('b', {}, [`${speaker}: `]), text]),
  );
  byId('summary').replaceChildren(...items);
  const shown = count(summary.length, 'sentence');
  byId('length-value').textContent = summary.length < asked ? `${shown} (${asked} asked for)` : shown;
}
