import { analyze, type Document, explain, extractors, keywords, type Keyword, summarize } from '@keygist/all';
import { highlight } from '@keygist/render';
import { topicGraph } from '@keygist/topic-centrality';
import type { Analysis, Answer, Question, Result, Votes } from '../messages.js';
import { drawablePart } from './topics.js';

const TOP = 10;

interface Reading {
  text: string;
  document: Document;
  found: Map<string, Keyword[]>;
  analysis: Analysis;
}

function votesOn(document: Document): Votes {
  const { extractors: members, phrases } = explain(document, { top: TOP });
  const chosen = phrases.filter(({ status }) => status === 'extracted');
  return { members, phrases: chosen.map(({ text, score, votes }) => ({ text, score, votes })) };
}

function read(text: string): Reading {
  const document = analyze(text);
  const found = new Map<string, Keyword[]>();
  const methods = [...extractors.keys()].map((name) => {
    try {
      const best = keywords(document, { method: name, top: TOP });
      found.set(name, best);
      return { name, keywords: best.map((keyword) => keyword.text) };
    } catch (error) {
      // A method that someone is still writing must not hide the others.
      return { name, keywords: [], error: String(error) };
    }
  });
  const { code, name } = document.language;
  const topics = drawablePart(topicGraph(document));
  return { text, document, found, analysis: { language: { code, name }, methods, votes: votesOn(document), topics } };
}

/** Kept so that moving the slider or choosing a method does not read the text again. */
let reading: Reading | undefined;

function resultFor(question: Question): Result {
  if (reading?.text !== question.text) reading = read(question.text);
  const { text, document, found, analysis } = reading;
  const method = question.method || analysis.methods[0].name;
  const sentences = summarize(document, { sentences: question.sentences });
  const segments = highlight(text, { keywords: found.get(method), sentences });
  return { ...analysis, method, segments, summary: sentences.map((sentence) => sentence.text) };
}

function answer(question: Question): Answer {
  try {
    return resultFor(question);
  } catch (error) {
    return { error: `This text could not be analysed. ${String(error)}` };
  }
}

addEventListener('message', ({ data }: MessageEvent<Question>) => postMessage(answer(data)));
