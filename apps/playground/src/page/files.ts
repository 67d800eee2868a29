import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/** For a file in bytes, and for pasted text in characters. A text box is slow to edit well before the library is. */
export const MAX_SIZE = 500_000;

export type Opened = { text: string } | { error: string };

export function tooLarge(what: string, unit: string): string {
  return `${what} is over the playground's limit of ${MAX_SIZE.toLocaleString('en')} ${unit}. Use a part of it, or the keygist command.`;
}

export async function openFile(file: File): Promise<Opened> {
  const { name, size } = file;
  if (size > MAX_SIZE) return { error: tooLarge(name, 'bytes') };
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return { error: `${name} could not be read. Choose a text file, not a folder.` };
  const bytes = new Uint8Array(buffer);
  const notText = { error: `${name} is binary, or text that is not UTF-8. Save it as UTF-8 text, or paste its text.` };
  try {
    const text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
    return text.includes('\0') ? notText : { text };
  } catch {
    return notText;
  }
}

/** Makes the whole page a drop target for files. Dragged text is left to the text box. */
export function onDrop(take: (files: File[]) => void): void {
  const showTarget = (shown: boolean): boolean => document.body.classList.toggle('dropping', shown);
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    showTarget(true);
  });
  addEventListener('dragleave', () => showTarget(false));
  addEventListener('drop', (event) => {
    showTarget(false);
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  });
}
