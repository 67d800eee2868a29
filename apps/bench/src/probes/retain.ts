// SUBJECT FILE, with --expose-gc: prints, as JSON, the bytes still held after every so many of the file's records.
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import type { TextRecord } from './records.js';
import { loadSubject } from './subjects.js';

const RECORDS_BETWEEN_SAMPLES = 20_000;

const [name, path] = process.argv.slice(2);
const subject = await loadSubject(name);
const held: number[] = [];
let done = 0;
for await (const line of createInterface(createReadStream(path))) {
  subject(JSON.parse(line) as TextRecord)();
  if (++done % RECORDS_BETWEEN_SAMPLES > 0) continue;
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  held.push(heapUsed + arrayBuffers);
}
console.log(JSON.stringify(held));
