import { inertLine } from '../inert.js';
import type { Layout, Result } from '../types.js';
import { topicList } from './html-groups.js';
import { count, escape, list, nameOf, quoting } from './html-page.js';

const KEYWORDS_IN_INDEX = 5;

/** The id of the document at this place among the results. */
export function anchorAt(place: number): string {
  return `d${place + 1}`;
}

/** The id of a document's row in the index. */
export function rowId(anchor: string): string {
  return `${anchor}-row`;
}

/** A document's title, or else its id. */
export function headingOf(result: Result): string {
  if ('error' in result || !result.title?.trim()) return nameOf(result.id);
  return `<bdi ${quoting(result)}>${escape(inertLine(result.title))}</bdi>`;
}

function gistOf(result: Result): string {
  if ('error' in result) return `<span class="error">${escape(inertLine(result.error.message))}</span>`;
  const best = (result.keywords ?? [])
    .slice(0, KEYWORDS_IN_INDEX)
    .map(({ text }) => `<bdi>${escape(inertLine(text))}</bdi>`);
  return `<span class="note" ${quoting(result)}>${best.join(' · ')}</span>`;
}

/** What a collection's page opens with: its topics, and an index of its documents. */
export function overviewOf({ results, topics }: NonNullable<Layout['overview']>): string {
  const link = (place: number): string => `<a href="#${anchorAt(place)}">${headingOf(results[place])}</a>`;
  const rows = results.map(
    (result, place) => `<li id="${rowId(anchorAt(place))}">${link(place)} ${gistOf(result)}</li>`,
  );
  const about = topics?.topics.length
    ? `<section>\n<header><h2>Topics</h2></header>\n${topicList(topics, ({ id }) => `From ${link(Number(id))}`)}</section>\n`
    : '';
  return `${about}<nav aria-label="Documents">
<header><h2>${count(results.length, 'document')}</h2></header>
${list('index', rows)}</nav>
`;
}
