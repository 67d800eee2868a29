/** Children that are strings become text nodes, so a document's markup is never parsed. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  children: readonly (Node | string)[] = [],
): HTMLElementTagNameMap[Tag] {
  const created = Object.assign(document.createElement(tag), properties);
  for (const child of children) created.append(child);
  return created;
}

export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  const found = document.querySelector<Found>(`#${id}`);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/** Words that only a screen reader gives. */
export function spoken(text: string): HTMLElement {
  return element('span', { className: 'spoken' }, [text]);
}

/** A screen reader reads out each change to a status, so one that says the same must not be touched. */
export function say(status: HTMLElement, text: string): void {
  if (status.textContent !== text) status.textContent = text;
}

/** A figure over a bar that is filled to `share`, from 0 to 1. */
export function meter(figure: string, share: number, className = 'meter'): HTMLElement {
  const bar = element('span', { className }, [figure]);
  bar.style.setProperty('--share', String(share));
  return bar;
}

export function count(number: number, noun: string): string {
  return `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;
}
