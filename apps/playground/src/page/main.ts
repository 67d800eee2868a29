import sample from '../../../../samples/article.txt';
import type { Answer, Result } from '../messages.js';
import { startAnalyst } from './analyst.js';
import { byId, count, element, quoting } from './dom.js';
import { MAX_SIZE, onDrop, openFile, tooLarge } from './files.js';
import { showGraph } from './graph.js';
import { showHighlights } from './highlights.js';
import { showMethods } from './methods.js';
import { showVotes } from './votes.js';

const main = byId('main');
const message = byId('message');
const text = byId<HTMLTextAreaElement>('text');
const picker = byId<HTMLInputElement>('file');
const method = byId<HTMLSelectElement>('method');
const length = byId<HTMLInputElement>('length');

function showResult(result: Result): void {
  const { language, methods, summary } = result;
  if (method.length === 0) method.append(...methods.map(({ name }) => new Option(name)));
  const status = text.value.trim() ? `Language: ${language.name}` : 'No text yet';
  // A screen reader reads out each change, so a keystroke that changes nothing here must not touch it.
  if (byId('language').textContent !== status) byId('language').textContent = status;
  byId('summary').replaceChildren(...summary.map((sentence) => element('li', quoting(language.code), [sentence])));
  showHighlights(result.segments, language.code);
  showMethods(result);
  showVotes(result.votes, language.code);
  showGraph(result.topics, language.code);
}

function show(answer: Answer): void {
  main.ariaBusy = 'false';
  main.classList.toggle('failed', 'error' in answer);
  if ('error' in answer) message.textContent = answer.error;
  else showResult(answer);
}

const ask = startAnalyst(show);

function update(): void {
  message.textContent = '';
  length.ariaValueText = byId('length-value').textContent = count(length.valueAsNumber, 'sentence');
  main.ariaBusy = 'true';
  ask({ text: text.value, method: method.value, sentences: length.valueAsNumber });
}

async function open(files: readonly File[]): Promise<void> {
  const opened = files.length === 1 ? await openFile(files[0]) : { error: 'Drop one file at a time.' };
  if ('error' in opened) {
    message.textContent = opened.error;
    return;
  }
  text.value = opened.text;
  text.scrollTop = byId('highlights').scrollTop = 0;
  update();
}

// Refused before it lands: the browser would otherwise freeze laying it out.
text.addEventListener('beforeinput', (event) => {
  const kept = text.value.length - (text.selectionEnd - text.selectionStart);
  if (!event.data || kept + event.data.length <= MAX_SIZE) return;
  event.preventDefault();
  message.textContent = tooLarge('That text', 'characters');
});
for (const control of [text, method, length]) control.addEventListener('input', update);
byId('open').addEventListener('click', () => picker.click());
picker.addEventListener('change', () => {
  if (picker.files?.length) void open([...picker.files]);
  // Otherwise the same file, chosen again, is no change.
  picker.value = '';
});
onDrop((files) => void open(files));

text.defaultValue = sample;
update();
