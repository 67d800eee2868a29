import type { Answer, Question } from '../messages.js';
import { textResult } from './text.js';
import { topicsResult } from './topics.js';

async function answer(question: Question): Promise<Answer> {
  const { source } = question;
  try {
    return await ('documents' in source ? topicsResult(source) : textResult(source, question));
  } catch (error) {
    return { error: `This text could not be analysed. ${(error as Error).message}` };
  }
}

addEventListener(
  'message',
  ({ data }: MessageEvent<Question>) => void answer(data).then((found) => postMessage(found)),
);
