import type { Vote } from '@keygist/all';
import type { Quoting, Votes } from '../messages.js';
import { byId, element, meter, spoken } from './dom.js';

function cell(vote: Vote | null): HTMLElement {
  if (!vote) return element('td', {}, [element('span', { ariaHidden: 'true' }, ['–']), spoken('not found')]);
  const bar = meter(vote.normalized.toFixed(2), vote.normalized, vote.extracted ? 'meter' : 'meter weak');
  return element('td', {}, vote.extracted ? [bar] : [bar, spoken(', below its threshold')]);
}

export function showVotes({ members, phrases }: Votes, quoting: Quoting): void {
  const headings = ['phrase', ...members, 'score'].map((name) => element('th', { scope: 'col' }, [name]));
  const rows = phrases.map(({ text, score, votes }) =>
    element('tr', {}, [
      element('th', { scope: 'row', ...quoting }, [text]),
      ...votes.map(cell),
      element('td', {}, [score.toFixed(2)]),
    ]),
  );
  byId('votes').replaceChildren(element('thead', {}, [element('tr', {}, headings)]), element('tbody', {}, rows));
}
