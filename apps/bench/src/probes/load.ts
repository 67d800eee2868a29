// SUBJECT: prints the seconds to import a tagger and tag one sentence, with the tokenizer ready beforehand.
import { analyze } from '@keygist/core';
import { loadSubject } from './subjects.js';

const text = 'The new ferry crosses the river in six minutes.';
analyze(text);

const start = performance.now();
const subject = await loadSubject(process.argv[2]);
subject({ id: 0, text })();
console.log((performance.now() - start) / 1000);
