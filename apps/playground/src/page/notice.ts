import { byId, count, element } from './dom.js';

const LISTED = 3;

/** Says what went wrong, or with no faults clears the notice. It may offer a box for the name of the text's column. */
export function showFaults(faults: readonly string[] = [], asksForField = false): void {
  const lines = faults.slice(0, LISTED);
  if (faults.length > LISTED) lines.push(`And ${count(faults.length - LISTED, 'other')}.`);
  byId('message').replaceChildren(...lines.map((line) => element('p', {}, [line])));
  byId('notice').classList.toggle('shown', faults.length > 0);
  byId('field-form').hidden = !asksForField;
}

byId('dismiss').addEventListener('click', () => showFaults());
