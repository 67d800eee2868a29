import type { MethodResult, Result } from '../messages.js';
import { byId, element } from './dom.js';

/** One column a method. The chosen method's phrases are marked wherever another method found them too. */
export function showMethods({ methods, method, language }: Result): void {
  const chosen = new Set(methods.find(({ name }) => name === method)?.keywords);
  const item = (phrase: string): HTMLElement =>
    element('li', { lang: language.code }, [
      element('bdi', {}, [chosen.has(phrase) ? element('mark', {}, [phrase]) : phrase]),
    ]);
  const column = ({ name, keywords, error }: MethodResult): HTMLElement =>
    element('div', { className: name === method ? 'method current' : 'method' }, [
      element('h3', {}, [name]),
      error ? element('p', { className: 'error' }, [error]) : element('ol', { ariaLabel: name }, keywords.map(item)),
    ]);
  byId('methods').replaceChildren(...methods.map(column));
  byId('current-method').textContent = method;
}
