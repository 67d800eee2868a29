/** Compares each stemmer with Snowball's own test vocabulary, in the folder that the argument names. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { languages } from '@keygist/languages/all';

/** Arabic's vocabulary has nine million words; every other is under this. */
const MOST_WORDS = 200_000;

function readLines(path: string): string[] {
  const bytes = existsSync(path) ? readFileSync(path) : gunzipSync(readFileSync(`${path}.gz`));
  return bytes.toString().trimEnd().split('\n', MOST_WORDS);
}

const [root] = process.argv.slice(2);
if (root === undefined || !existsSync(join(root, 'english'))) {
  console.error('Usage: check-stemmers FOLDER, where FOLDER holds snowball-data (english/voc.txt and so on).');
  process.exit(2);
}
for (const { name, stem } of languages.values()) {
  const folder = join(root, name.toLowerCase());
  if (!existsSync(folder)) continue;
  const words = readLines(join(folder, 'voc.txt'));
  const stems = readLines(join(folder, 'output.txt'));
  const wrong = words.filter((word, index) => stem(word) !== stems[index]);
  console.log(`${name}: ${wrong.length} of ${words.length} differ`, ...wrong.slice(0, 5));
}
