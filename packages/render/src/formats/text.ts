import { inertId, inertLine, inertText } from '../inert.js';
import { showScore } from '../score.js';
import { alignTable } from '../table.js';
import type { Format, Layout, Result, Success } from '../types.js';
import { explanationTable } from './explanation.js';

function source({ title, text }: Success): string {
  const parts = [title, text].filter((part) => part !== undefined);
  return parts.map((part) => `${inertText(part).trimEnd()}\n\n`).join('');
}

function findings({ keywords = [], sentences = [], explanation }: Success, { subject }: Layout): string {
  if (explanation) return explanationTable(explanation);
  if (subject === 'sentences') return sentences.map((sentence) => `${inertLine(sentence.text)}\n`).join('');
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
