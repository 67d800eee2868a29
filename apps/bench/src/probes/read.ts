// WARM-UP TIMED WORDS: prints the seconds to read the timed file or folder, which must give about that many words.
import { type Entry, readDocuments } from '@keygist/readers';

const [warmUp, timed, expected] = process.argv.slice(2);

async function readAll(path: string): Promise<Entry[]> {
  const entries: Entry[] = [];
  for await (const batch of (await readDocuments(path)).batches) entries.push(...batch);
  return entries;
}

await readAll(warmUp);
const start = performance.now();
const entries = await readAll(timed);
const seconds = (performance.now() - start) / 1000;

let words = 0;
for (const entry of entries) {
  if ('error' in entry) throw new Error(`${entry.place}: ${entry.error.message}`);
  words += entry.text.split(/\s+/).length;
}
if (words < 0.98 * Number(expected)) throw new Error(`Only ${words} of ${expected} words were read.`);
console.log(seconds);
