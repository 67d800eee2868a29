import { excerptOf } from '../excerpt.js';
import { inertId, inertLine, inertText } from '../inert.js';
import { showScore } from '../score.js';
import { alignTable } from '../table.js';
import type {
  Format,
  GroupLayout,
  GroupResult,
  GroupSummary,
  GroupTopics,
  Layout,
  Result,
  Sentence,
  Success,
} from '../types.js';
import { explanationTable } from './explanation.js';

function source({ title, text }: Pick<Success, 'title' | 'text'>): string {
  const parts = [title, text].filter((part) => part !== undefined);
  return parts.map((part) => `${inertText(part).trimEnd()}\n\n`).join('');
}

function spoken({ speaker, text }: Sentence): string {
  return inertLine(speaker === undefined ? text : `${speaker}: ${text}`);
}

function findings({ keywords = [], sentences = [], explanation }: Success, { subject }: Layout): string {
  if (explanation) return explanationTable(explanation);
  if (subject === 'sentences') return sentences.map((sentence) => `${spoken(sentence)}\n`).join('');
  const rows = keywords.map((keyword) => [showScore(keyword.score), keyword.text]);
  return alignTable(rows, 'rl');
}

/** A line for each keyword or sentence. In a collection, each document has a heading. */
export function text(layout: Layout): Format {
  function render(result: Result): string {
    const heading = layout.collection ? `# ${inertId(result.id)}\n` : '';
    if ('error' in result) return `${heading}error: ${inertLine(result.error.message)}\n`;
    return heading + source(result) + findings(result, layout);
  }
  return { head: '', render, separator: '\n', tail: '' };
}

function topicTable({ topics }: GroupTopics): string {
  const rows = topics.map((topic) => [`${topic.documents}`, topic.text, excerptOf(topic)]);
  return alignTable(rows, 'rll');
}

function sourcedSentences({ sentences, sources = [] }: GroupSummary): string {
  const texts = sources.map((one) => `## ${inertId(one.id)}\n${source(one)}`);
  return [...texts, ...sentences.map((sentence) => `${spoken(sentence)} [${inertId(sentence.id)}]\n`)].join('');
}

/** A line for each topic, with its count and example, or for each sentence, with its source. */
export function groupText({ collection }: GroupLayout): Format<GroupResult> {
  function render(result: GroupResult): string {
    const name = collection ? inertId(result.group) || '(empty)' : '';
    if (!('topics' in result)) return (name && `# ${name}\n`) + sourcedSentences(result);
    const size = `${result.documents} ${result.documents === 1 ? 'document' : 'documents'}`;
    return `# ${name && `${name}: `}${size}\n${topicTable(result)}`;
  }
  return { head: '', render, separator: '\n', tail: '' };
}
