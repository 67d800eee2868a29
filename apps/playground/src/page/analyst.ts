import type { Answer, Question } from '../messages.js';

/**
 * Starts the worker and returns the function that asks it. One question is out at a time and only the newest waits,
 * so typing never builds a queue. An answer that a newer question has overtaken is dropped.
 */
export function startAnalyst(onAnswer: (answer: Answer) => void): (question: Question) => void {
  const worker = new Worker('worker.js', { type: 'module' });
  let newest: Question | undefined;
  let asked: Question | undefined;
  let failure: Answer | undefined;

  worker.addEventListener('message', ({ data }: MessageEvent<Answer>) => {
    if (asked === newest) {
      asked = undefined;
      onAnswer(data);
    } else worker.postMessage((asked = newest));
  });
  worker.addEventListener('error', () => {
    failure = { error: 'The analysis could not start. Reload the page.' };
    onAnswer(failure);
  });
  return (question) => {
    newest = question;
    if (failure) onAnswer(failure);
    else if (!asked) worker.postMessage((asked = question));
  };
}
