// SUBJECT FILE: the least command line for a peer, which prints a JSON line for each record.
import { readRecords } from './records.js';
import { loadSubject } from './subjects.js';

const [name, path] = process.argv.slice(2);
const subject = await loadSubject(name);
const lines = readRecords(path).map((record) => JSON.stringify({ id: record.id, result: subject(record)() }));
console.log(lines.join('\n'));
