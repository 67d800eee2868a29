import sample from '../../../../samples/article.txt';
import type { Opening, Source } from '../messages.js';
import { startAnalyst } from './analyst.js';
import { byId, count } from './dom.js';
import { onEdit, showSource } from './editor.js';
import { onDrop, openFiles } from './files.js';
import { showFaults } from './notice.js';
import { showAnswer } from './results.js';
import { Work } from './work.js';

/** Storing a long text takes a while, so it waits for a pause in typing. */
const SAVE_AFTER_MS = 500;
const STEPS = { undo: -1, redo: 1 };

const picker = byId<HTMLInputElement>('file');
const method = byId<HTMLSelectElement>('method');
const length = byId<HTMLInputElement>('length');

const work = new Work({ source: { text: sample }, method: '', sentences: length.valueAsNumber });
let isNewSource = false;
let saving: number | undefined;
let lastFiles: File[] = [];

const ask = startAnalyst((answer, question) => {
  showAnswer(answer, question);
  if (isNewSource) for (const id of ['highlights', 'summary']) byId(id).scrollTop = 0;
  isNewSource = false;
});

function save(): void {
  byId('unsaved').hidden = work.save();
}

function update(): void {
  const { source, method, sentences } = work;
  showFaults();
  length.ariaValueText = count(sentences, 'sentence');
  for (const [id, by] of Object.entries(STEPS)) byId(id).ariaDisabled = String(!work.canStep(by));
  byId('main').ariaBusy = 'true';
  ask({ source, method, sentences });
  clearTimeout(saving);
  saving = window.setTimeout(save, SAVE_AFTER_MS);
}

function changeSource(): void {
  showSource(work.source);
  isNewSource = true;
  update();
}

function begin(source: Source): void {
  work.add(source);
  changeSource();
}

function open(opening: Opening): void {
  lastFiles = opening.files;
  byId('reading').textContent = 'Reading…';
  openFiles(opening, ({ source, faults, lacksField }) => {
    byId('reading').textContent = '';
    if (source) begin(source);
    showFaults(faults, lacksField);
  });
}

onEdit(
  (changes) => {
    if (!('documents' in work.source)) work.source = { ...work.source, ...changes, origin: undefined };
    update();
  },
  (source) => {
    work.add(source);
    isNewSource = true;
    update();
  },
);
method.addEventListener('input', () => {
  work.method = method.value;
  update();
});
length.addEventListener('input', () => {
  work.sentences = length.valueAsNumber;
  update();
});
for (const [id, by] of Object.entries(STEPS)) {
  byId(id).addEventListener('click', () => {
    if (!work.canStep(by)) return;
    work.step(by);
    changeSource();
  });
}
byId('new-text').addEventListener('click', () => {
  begin({ text: '' });
  byId('text').focus();
});
byId('open').addEventListener('click', () => picker.click());
picker.addEventListener('change', () => {
  if (picker.files?.length) open({ files: [...picker.files] });
  // Otherwise the same file, chosen again, is no change.
  picker.value = '';
});
onDrop((files) => open({ files }));
byId('field-form').addEventListener('submit', (event) => {
  event.preventDefault();
  open({ files: lastFiles, textField: byId<HTMLInputElement>('field').value });
});
addEventListener('pagehide', save);

length.valueAsNumber = work.sentences;
changeSource();
