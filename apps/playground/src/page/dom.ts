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

/** Properties for an element that quotes the document, so that it is voiced and laid out in its own language. */
export function quoting(lang: string): Pick<HTMLElement, 'lang' | 'dir'> {
  return { lang, dir: 'auto' };
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}
