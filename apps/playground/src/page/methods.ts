import type { MethodResult, TextResult } from '../messages.js';
import { byId, element, meter } from './dom.js';

const ABOUT = new Map([
  ['learned', 'A small model that learned from labelled texts.'],
  ['ensemble', 'What TextRank, RAKE and TAKE agree on.'],
  ['textrank', 'PageRank over words that stand near each other.'],
  ['rake', 'Runs of words between stop words.'],
  ['take', 'Noun phrases, scored as RAKE scores them.'],
  ['topic-centrality', 'Single words that tie the topics together.'],
  ['yake', 'Case, position, frequency and spread.'],
  ['positionrank', 'PageRank that favours early words.'],
  ['multipartiterank', 'PageRank between groups of like phrases.'],
]);

/** The chosen method's phrases, with their scores. */
export function showKeyphrases({ methods, chosen, quoting }: TextResult): void {
  const select = byId<HTMLSelectElement>('method');
  if (select.length === 0) select.append(...methods.map(({ name }) => new Option(name)));
  select.value = chosen.name;
  byId('about-method').textContent = chosen.error ?? ABOUT.get(chosen.name) ?? '';
  const items = chosen.keywords.map(({ text, score }) =>
    element('li', {}, [element('bdi', quoting, [text]), meter(score.toPrecision(3), score / chosen.keywords[0].score)]),
  );
  byId('keyphrases').replaceChildren(...items);
}

/** One column a method. The chosen method's phrases are marked wherever another method found them too. */
export function showMethods({ methods, chosen, quoting }: TextResult): void {
  const shared = new Set(chosen.keywords.map(({ text }) => text));
  const item = ({ text }: { text: string }): HTMLElement =>
    element('li', {}, [shared.has(text) ? element('mark', {}, [text]) : text]);
  const column = ({ name, keywords, error }: MethodResult): HTMLElement =>
    element('div', { className: name === chosen.name ? 'method current' : 'method' }, [
      element('h3', {}, [name]),
      element('p', { className: 'note' }, [ABOUT.get(name) ?? '']),
      error
        ? element('p', { className: 'error' }, [error])
        : element('ol', { ariaLabel: name, ...quoting }, keywords.map(item)),
    ]);
  byId('methods').replaceChildren(...methods.map(column));
  byId('current-method').textContent = chosen.name;
}
