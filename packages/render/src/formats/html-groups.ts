import { excerptOf } from '../excerpt.js';
import { inertLine } from '../inert.js';
import { homesOf } from '../sources.js';
import type { Format, GroupLayout, GroupResult, GroupSummary, GroupTopics, Source } from '../types.js';
import { bar, count, escape, list, nameOf, page, quoting, sourceOf } from './html-page.js';
import { markedText, quotedSentence } from './html-text.js';

/** Each topic with a bar for its share of the documents, and its example, whose source `cite` writes. */
export function topicList({ topics, documents }: GroupTopics, cite: (example: Source) => string): string {
  const items = topics.map((topic) => {
    const writing = quoting(topic.example);
    return `<li><b><bdi ${writing}>${escape(inertLine(topic.text))}</bdi></b>
<span class="figure">${topic.documents.toLocaleString('en')} of ${count(documents, 'document')}</span>
<span class="track">${bar(topic.documents, documents)}</span>
<p class="note"><q ${writing}>${escape(excerptOf(topic))}</q> ${cite(topic.example)}</p></li>`;
  });
  return list('topics', items);
}

/** The sentences, each with its source, and then the sources' texts with those sentences marked. */
function jointSummary(summary: GroupSummary, anchor: string): string {
  const { sentences, sources = [] } = summary;
  const homes = homesOf(summary);
  const items = sentences.map((sentence, at) => {
    const home = homes[at];
    const quote =
      home === undefined ? quotedSentence(sentence, {}) : quotedSentence(sentence, sources[home], `${anchor}-${home}`);
    return `<li>${quote}<p class="note">From document ${sourceOf(sentence)}</p></li>`;
  });
  const texts = sources.map((source, home) => {
    const text = markedText(
      { ...source, sentences: sentences.filter((_, at) => homes[at] === home) },
      `${anchor}-${home}`,
    );
    return `<details>\n<summary>The text of document ${nameOf(source.id)}</summary>\n${text}</details>\n`;
  });
  return list('sentences', items) + texts.join('');
}

/** A page of topics, or of summaries of several documents. One instance writes one page, as it numbers the groups. */
export function groupHtml({ subject, collection }: GroupLayout): Format<GroupResult> {
  let written = 0;
  function render(result: GroupResult): string {
    const anchor = `g${++written}`;
    const name = collection ? `Group: ${nameOf(result.group)}` : 'All documents';
    const body =
      'topics' in result
        ? topicList(result, (example) => `From document ${sourceOf(example)}`)
        : jointSummary(result, anchor);
    return `<section id="${anchor}">\n<header><h2><a href="#${anchor}">${name}</a></h2></header>\n${body}</section>\n`;
  }
  return { ...page(subject === 'topics' ? 'Topics' : 'Summary'), render };
}
