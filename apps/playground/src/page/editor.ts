import { MAX_TEXT, tooLarge } from '../limits.js';
import type { Source, TextSource } from '../messages.js';
import { byId, count, element } from './dom.js';
import { showFaults } from './notice.js';

const text = byId<HTMLTextAreaElement>('text');
const title = byId<HTMLInputElement>('title');

/** Fills the panel of input with a text, or with the names of a collection's files. */
export function showSource(source: Source): void {
  const several = 'documents' in source;
  byId('editor').hidden = several;
  byId('collection').hidden = !several;
  byId('text-label').textContent = several ? 'Your documents' : 'Your text';
  if (several) {
    const { documents, origin } = source;
    byId('collection-size').textContent =
      `${count(documents.length, 'document')} in ${count(origin.names.length, 'file')}`;
    byId('file-names').replaceChildren(...origin.names.map((name) => element('li', {}, [name])));
    return;
  }
  text.value = source.text;
  text.setSelectionRange(0, 0);
  text.scrollTop = 0;
  title.value = source.title ?? '';
  title.hidden = source.title === undefined;
}

/** Reports each change to the text or its title. Typing or pasting over the whole text makes a new one. */
export function onEdit(edit: (changes: Partial<TextSource>) => void, replace: (source: TextSource) => void): void {
  let replacing = false;
  text.addEventListener('beforeinput', (event) => {
    const kept = text.value.length - (text.selectionEnd - text.selectionStart);
    replacing = kept === 0 && text.value !== '';
    if (!event.data || kept + event.data.length <= MAX_TEXT) return;
    // Refused before it lands: the browser would otherwise freeze laying it out.
    event.preventDefault();
    showFaults([tooLarge('That text', MAX_TEXT)]);
  });
  text.addEventListener('input', () => {
    title.hidden ||= replacing;
    (replacing ? replace : edit)({ text: text.value });
    replacing = false;
  });
  title.addEventListener('input', () => edit({ title: title.value }));
}
