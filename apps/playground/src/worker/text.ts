import { analyze, type Document, explain, extractors, keywords, summarize } from '@keygist/all';
import { blocksOf, highlight, loadFormat, type Success } from '@keygist/render';
import { topicGraph } from '@keygist/topic-centrality';
import {
  type Analysis,
  type Article,
  type MethodResult,
  type Question,
  type TextResult,
  type TextSource,
  TOP,
  type Votes,
} from '../messages.js';
import { drawablePart } from './graph.js';
import { withParts } from './late.js';
import { linesOf, quotingFor, written } from './output.js';

interface Reading extends Article {
  document: Document;
  analysis: Analysis;
}

function votesOn(document: Document): Votes {
  const { extractors: members, phrases } = explain(document, { top: TOP });
  const chosen = phrases.filter(({ status }) => status === 'extracted');
  return { members, phrases: chosen.map(({ text, score, votes }) => ({ text, score, votes })) };
}

async function read({ title, text, language }: Article): Promise<Reading> {
  const document = await withParts(() => analyze({ title, text }, { language }));
  const votes = await withParts(() => votesOn(document));
  const methods: MethodResult[] = [];
  for (const name of extractors.keys()) {
    try {
      methods.push({ name, keywords: await withParts(() => keywords(document, { method: name, top: TOP })) });
    } catch (error) {
      // A method that someone is still writing must not hide the others.
      methods.push({ name, keywords: [], error: String(error) });
    }
  }
  const graph = drawablePart(topicGraph(document));
  const writing = { languageName: document.language.name, quoting: quotingFor(document.language) };
  return { title, text, language, document, analysis: { ...writing, methods, votes, graph } };
}

async function takeawaysOf(
  result: Required<Pick<Success, 'id' | 'language' | 'keywords' | 'sentences'>>,
): Promise<TextResult['takeaways']> {
  const table = written(await loadFormat('csv', { subject: 'keywords', collection: false }), result);
  const summary = written(await loadFormat('text', { subject: 'sentences', collection: false }), result);
  return {
    keywords: { text: linesOf(result.keywords), file: { name: 'keyphrases.csv', content: table } },
    summary: { text: summary, file: { name: 'summary.txt', content: summary } },
  };
}

/** Kept so that moving the slider or choosing a method does not read the text again. */
let reading: Reading | undefined;

export async function textResult(source: TextSource, question: Question): Promise<TextResult> {
  const { title, text, language, origin } = source;
  if (reading?.text !== text || reading.title !== title || reading.language !== language) reading = await read(source);
  const { document, analysis } = reading;
  const chosen = analysis.methods.find(({ name }) => name === question.method) ?? analysis.methods[0];
  const sentences = await withParts(() => summarize(document, { sentences: question.sentences }));
  const found = { keywords: chosen.keywords, sentences };
  const blocks = blocksOf(text, highlight(text, found)).map((block) =>
    block.map((segment) => ({ ...segment, text: text.slice(segment.start, segment.end) })),
  );
  return {
    ...analysis,
    chosen,
    title: highlight(title ?? '', found, 'title'),
    blocks,
    summary: sentences,
    takeaways: await takeawaysOf({ id: origin?.names[0] ?? 'text', language: document.language.code, ...found }),
  };
}
