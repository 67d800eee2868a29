import type { Answer, Question } from '../messages.js';

const FAILURE = { error: 'The analysis could not start. Reload the page.' };

/**
 * Starts the worker and returns the function that asks it. One question is out at a time and only the newest waits,
 * so typing never builds a queue. An answer that a newer question has overtaken is dropped.
 */
export function startAnalyst(onAnswer: (answer: Answer, question: Question) => void): (question: Question) => void {
  const worker = new Worker('worker.js', { type: 'module' });
  let newest: Question;
  let asked: Question | undefined;
  let failed = false;

  worker.addEventListener('message', ({ data }: MessageEvent<Answer>) => {
    if (asked === newest) {
      asked = undefined;
      onAnswer(data, newest);
    } else worker.postMessage((asked = newest));
  });
  worker.addEventListener('error', () => {
    failed = true;
    onAnswer(FAILURE, newest);
  });
  return (question) => {
    newest = question;
    if (failed) onAnswer(FAILURE, question);
    else if (!asked) worker.postMessage((asked = question));
  };
}
