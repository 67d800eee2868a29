import type { Opened, Opening } from '../messages.js';

let reader: Worker | undefined;

/** Reads files in a worker of their own, so that typing goes on. A later call abandons an earlier one. */
export function openFiles(opening: Opening, take: (opened: Opened) => void): void {
  reader?.terminate();
  const worker = (reader = new Worker('reader.js', { type: 'module' }));
  const finish = (opened: Opened): void => {
    worker.terminate();
    if (worker === reader) take(opened);
  };
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }: MessageEvent<Opened>) => finish(data);
  worker.onerror = () =>
    finish({ faults: ["The file reader could not start. Check that the playground's server is running."] });
  worker.postMessage(opening, [port2]);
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
