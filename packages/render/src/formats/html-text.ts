import { piecesOf } from '../highlight.js';
import { inertLine } from '../inert.js';
import type { Sentence, Span, Success, Writing } from '../types.js';
import { escape, quoting } from './html-page.js';

export type Marked = Writing & Pick<Success, 'title' | 'text' | 'keywords' | 'sentences'>;

/** The id of a keyword's occurrence, in the document whose own id is `anchor`. */
export function stopId(anchor: string, rank: number, occurrence = 0): string {
  return `${anchor}-k${rank}-${occurrence}`;
}

export function sentenceId(anchor: string, { start }: Sentence): string {
  return `${anchor}-s${start}`;
}

/** An empty link at each occurrence, by its offset. It shows once the reader has come to it, and leads to the next. */
function stopsIn({ keywords = [] }: Marked, field: Span['field'], anchor: string): Map<number, string> {
  const stops = new Map<number, string>();
  keywords.forEach(({ spans }, rank) => {
    spans.forEach((span, at) => {
      if (span.field !== field) return;
      const next = (at + 1) % spans.length;
      const label = `${at + 1} of ${spans.length}${next ? ' · next' : at ? ' · back to the first' : ''}`;
      const stop = `<a class="k${rank}" id="${stopId(anchor, rank, at)}" href="#${stopId(anchor, rank, next)}" aria-label="${label}"></a>`;
      stops.set(span.start, (stops.get(span.start) ?? '') + stop);
    });
  });
  return stops;
}

function marked(source: Marked, field: Span['field'], anchor: string): string {
  const text = source[field] ?? '';
  const stops = stopsIn(source, field, anchor);
  let open: Sentence | undefined;
  const pieces = piecesOf(text, source, field).map(({ start, end, keywords, sentences }) => {
    const words = escape(text.slice(start, end));
    const classes = keywords.map((rank) => `k${rank}`).join(' ');
    const piece = classes ? `<mark class="${classes}">${stops.get(start) ?? ''}${words}</mark>` : words;
    const sentence = source.sentences?.[sentences[0]];
    if (sentence === open) return piece;
    const closing = open ? '</span>' : '';
    open = sentence;
    return closing + (sentence ? `<span class="summary" id="${sentenceId(anchor, sentence)}">` : '') + piece;
  });
  return pieces.join('') + (open ? '</span>' : '');
}

/** A document's title and text, with its keywords and its summary's sentences marked. */
export function markedText(source: Marked, anchor: string): string {
  const title = source.title ? `<p class="title" ${quoting(source)}>${marked(source, 'title', anchor)}</p>\n` : '';
  return `${title}<div class="text" ${quoting(source)}>${marked(source, 'text', anchor)}</div>\n`;
}

/** A summary's sentence, after its speaker. With an anchor, it leads to its place in the text. */
export function quotedSentence(sentence: Sentence, writing: Writing, anchor?: string): string {
  const speaker = sentence.speaker === undefined ? '' : `<b><bdi>${escape(inertLine(sentence.speaker))}</bdi>:</b> `;
  const words = speaker + escape(inertLine(sentence.text));
  return `<p ${quoting(writing)}>${anchor ? `<a href="#${sentenceId(anchor, sentence)}">${words}</a>` : words}</p>`;
}
