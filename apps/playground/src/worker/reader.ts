import { type Entry, type InputDocument, type InputFailure, noticeOf, parseDocuments } from '@keygist/readers/portable';
import { MAX_BYTES, MAX_COLLECTION, MAX_TEXT, tooLarge } from '../limits.js';
import type { Opened, Opening } from '../messages.js';

async function entriesOf(file: File, textField: string | undefined): Promise<Entry[]> {
  const { name } = file;
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (bytes) return parseDocuments(bytes, { name, textField });
  return [
    {
      id: name,
      place: name,
      error: { code: 'UNREADABLE_FILE', message: 'cannot be read; choose files, not a folder' },
    },
  ];
}

function describe({ place, error }: InputFailure): string {
  const nameOf = (option: string): string =>
    option === 'textField' ? 'the box below' : `the keygist command's --${option}`;
  return `${place}: ${error.wordedWith?.(nameOf) ?? error.message}`;
}

async function open({ files, textField }: Opening): Promise<Opened> {
  const names = files.map(({ name }) => name);
  const subject = names.length === 1 ? names[0] : 'This set of files';
  if (files.reduce((sum, { size }) => sum + size, 0) > MAX_BYTES)
    return { faults: [tooLarge(subject, MAX_BYTES, 'bytes')] };

  const entries = (await Promise.all(files.map((file) => entriesOf(file, textField)))).flat();
  const failures = entries.filter((entry) => 'error' in entry);
  const report = {
    faults: entries.flatMap((entry) => ('error' in entry ? describe(entry) : (noticeOf(entry) ?? []))),
    lacksField: failures.some(({ error }) => error.message.endsWith('"textField"')),
  };
  const documents = entries
    .filter((entry): entry is InputDocument => !('error' in entry))
    .map(({ id, title, text, language }) => ({ id, title, text, language }));
  if (entries.length === 0) return { faults: [`${subject} holds no documents.`] };
  if (documents.length === 0) return report;

  const single = files.length === 1 && entries.length === 1;
  const limit = single ? MAX_TEXT : MAX_COLLECTION;
  if (documents.reduce((sum, { text }) => sum + text.length, 0) > limit) return { faults: [tooLarge(subject, limit)] };
  return { ...report, source: { ...(single ? documents[0] : { documents }), origin: { names, textField } } };
}

// PDF.js takes over the messages of any worker that loads it, so the answer goes by a port of its own.
addEventListener('message', ({ data, ports: [port] }: MessageEvent<Opening>) => {
  void open(data).then((opened) => port.postMessage(opened));
});
