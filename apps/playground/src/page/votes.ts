import type { Vote } from '@keygist/all';
import type { Votes } from '../messages.js';
import { byId, element, quoting, spoken } from './dom.js';

function cell(vote: Vote | null): HTMLElement {
  if (!vote) return element('td', {}, [element('span', { ariaHidden: 'true' }, ['–']), spoken('not found')]);
  const bar = element('span', { className: vote.extracted ? 'vote kept' : 'vote' }, [vote.normalized.toFixed(2)]);
  bar.style.setProperty('--share', String(vote.normalized));
  return element('td', {}, vote.extracted ? [bar] : [bar, spoken(', below its threshold')]);
}

export function showVotes({ members, phrases }: Votes, lang: string): void {
  const headings = ['phrase', ...members, 'score'].map((name) => element('th', { scope: 'col' }, [name]));
  const rows = phrases.map(({ text, score, votes }) =>
    element('tr', {}, [
      element('th', { scope: 'row', ...quoting(lang) }, [text]),
      ...votes.map(cell),
      element('td', {}, [score.toFixed(2)]),
    ]),
  );
  byId('votes').replaceChildren(element('thead', {}, [element('tr', {}, headings)]), element('tbody', {}, rows));
}
