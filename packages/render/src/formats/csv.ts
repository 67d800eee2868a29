import { inertId, inertJson, inertLine } from '../inert.js';
import { homesOf } from '../sources.js';
import { type Cell, csvHeader, csvRows } from '../spreadsheet.js';
import type { Format, GroupLayout, GroupResult, Layout, Result, Sentence, Source, Success } from '../types.js';

interface Row extends Pick<Source, 'fields'> {
  cells: Record<string, Cell>;
}

const SENTENCE_COLUMNS = ['position', 'sentence', 'score', 'start', 'end'];

function idCell(id: unknown): Cell {
  return typeof id === 'number' || id === undefined ? id : inertId(id);
}

/** A CSV file's numbers are read as strings, and one with a minus sign must not come back marked as text. */
function fieldCell(value: unknown): Cell {
  if (typeof value === 'string') return value.startsWith('-') && `${Number(value)}` === value ? Number(value) : value;
  return value === null || value === undefined ? undefined : typeof value === 'number' ? value : inertJson(value);
}

function sentenceCells({ text, score, start, end, speaker }: Sentence, at: number): Row['cells'] {
  return { position: at + 1, sentence: inertLine(text), score, start, end, speaker };
}

/** The input's columns follow ours. One with a name that we use too is headed `input.NAME`. */
function table<Rendered>(
  columns: readonly string[],
  carried: readonly string[] = [],
  rowsOf: (result: Rendered) => Row[],
): Format<Rendered> {
  const headings = carried.map((name) => (columns.includes(name.toLowerCase()) ? `input.${name}` : name));
  const cellsOf = ({ cells, fields }: Row): Cell[] => [
    ...columns.map((column) => cells[column]),
    ...carried.map((name) => fieldCell(fields?.[name])),
  ];
  const render = (result: Rendered): string => csvRows(rowsOf(result).map(cellsOf));
  return { head: csvHeader([...columns, ...headings]), render, separator: '', tail: '' };
}

/** A row for each keyword or sentence. A document with none still has a row, and its text is on its first. */
export function csv({ subject, includeText, fields }: Layout): Format {
  const last = ['error', ...(includeText ? ['title', 'text'] : [])];
  const columns =
    subject === 'keywords' ? ['rank', 'keyword', 'score', ...last] : [...SENTENCE_COLUMNS, ...last, 'speaker'];

  function findings({ keywords = [], sentences = [] }: Success): Row['cells'][] {
    if (subject === 'sentences') return sentences.map(sentenceCells);
    return keywords.map(({ text, score }, at) => ({ rank: at + 1, keyword: text, score }));
  }

  return table(['id', 'language', ...columns], fields, (result: Result) => {
    const { fields } = result;
    const id = idCell(result.id);
    if ('error' in result) return [{ cells: { id, error: result.error.message }, fields }];
    const { language, title, text } = result;
    const [first, ...rest] = findings(result);
    return [{ ...first, title, text }, ...rest].map((cells) => ({ cells: { ...cells, id, language }, fields }));
  });
}

function groupRows(result: GroupResult): Row[] {
  if ('topics' in result) {
    return result.topics.map(({ text, score, documents, example }, at) => ({
      cells: { rank: at + 1, topic: text, score, documents, example_id: idCell(example.id), example: example.text },
      fields: example.fields,
    }));
  }
  const homes = homesOf(result);
  return result.sentences.map((sentence, at) => {
    const source = result.sources?.[homes[at] ?? -1];
    const cells = { ...sentenceCells(sentence, at), id: idCell(sentence.id), title: source?.title, text: source?.text };
    return { cells, fields: sentence.fields };
  });
}

/** A row for each topic or sentence. A group with none still has a row. */
export function groupCsv({ subject, collection, includeText, fields }: GroupLayout): Format<GroupResult> {
  const columns =
    subject === 'topics'
      ? ['group_documents', 'rank', 'topic', 'score', 'documents', 'example_id', 'example']
      : ['id', ...SENTENCE_COLUMNS, ...(includeText ? ['title', 'text'] : []), 'speaker'];
  return table(collection ? ['group', ...columns] : columns, fields, (result: GroupResult) => {
    const shared = { group: idCell(result.group), group_documents: 'topics' in result ? result.documents : undefined };
    const [first = { cells: {} }, ...rest] = groupRows(result);
    return [first, ...rest].map(({ cells, fields }) => ({ cells: { ...cells, ...shared }, fields }));
  });
}
