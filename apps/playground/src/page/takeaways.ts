import type { Download, Question, Takeaway } from '../messages.js';
import { byId, element } from './dom.js';
import { showFaults } from './notice.js';
import { recipesFor } from './recipes.js';

const CONFIRMATION_MS = 1500;

let offered: Partial<Record<string, Takeaway>> = {};

function download({ name, content }: Download): void {
  const href = URL.createObjectURL(new Blob([content]));
  element('a', { href, download: name }).click();
  URL.revokeObjectURL(href);
}

async function copy(text: string, button: HTMLElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = byId('copied').textContent = 'Copied';
    setTimeout(() => ([button.textContent, byId('copied').textContent] = ['Copy', '']), CONFIRMATION_MS);
  } catch {
    showFaults(['The browser did not allow copying. Select the text and copy it yourself.']);
  }
}

/** Gives each Copy and Download button what it names, and shows the command and the call that answer the question. */
export function offer(results: Record<string, Takeaway>, question: Question): void {
  const { command, library, input } = recipesFor(question);
  offered = { ...results, command: { text: command }, library: { text: library }, input: { file: input } };
  byId('command').textContent = command;
  byId('library').textContent = library;
  byId('input-note').hidden = !input;
  byId('input-name').textContent = input?.name ?? '';
}

for (const button of document.querySelectorAll<HTMLElement>('[data-copy], [data-download]')) {
  button.addEventListener('click', () => {
    const text = offered[button.dataset.copy ?? '']?.text;
    const file = offered[button.dataset.download ?? '']?.file;
    if (text !== undefined) void copy(text, button);
    if (file) download(file);
  });
}
