import type { Answer, Question, TextResult } from '../messages.js';
import { byId, say } from './dom.js';
import { showGraph } from './graph.js';
import { showHighlights } from './highlights.js';
import { showKeyphrases, showMethods } from './methods.js';
import { showFaults } from './notice.js';
import { showSummary } from './summary.js';
import { offer } from './takeaways.js';
import { showTopics } from './topics.js';
import { showVotes } from './votes.js';

function showText(result: TextResult, { sentences }: Question): void {
  const { languageName, quoting, blocks } = result;
  say(byId('language'), blocks.flat().some(({ text }) => text.trim()) ? `Language: ${languageName}` : 'No text yet');
  for (const id of ['text', 'title']) Object.assign(byId(id), quoting);
  showKeyphrases(result);
  showSummary(result, sentences);
  showHighlights(result);
  showMethods(result);
  showVotes(result.votes, quoting);
  showGraph(result.graph, quoting);
}

export function showAnswer(answer: Answer, question: Question): void {
  const main = byId('main');
  main.ariaBusy = 'false';
  main.dataset.shows = 'error' in answer ? 'nothing' : 'topics' in answer ? 'topics' : 'text';
  if ('error' in answer) return showFaults([answer.error]);
  if ('topics' in answer) showTopics(answer);
  else showText(answer, question);
  offer(answer.takeaways, 'chosen' in answer ? { ...question, method: answer.chosen.name } : question);
}
