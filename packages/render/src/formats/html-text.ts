import { blocksOf } from '../blocks.js';
import { type Piece, piecesOf } from '../highlight.js';
import { inertLine } from '../inert.js';
import type { Sentence, Span, Success, Writing } from '../types.js';
import { escape, quoting } from './html-page.js';

export type Marked = Writing & Pick<Success, 'title' | 'text' | 'keywords' | 'sentences'>;

/** The id of a keyword's occurrence, in the document whose own id is `anchor`. */
export function stopId(anchor: string, rank: number, occurrence = 0): string {
  return `${anchor}-k${rank}-${occurrence}`;
}

function sentenceId(anchor: string, { start }: Sentence): string {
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

/** The title or the text, as the markup of each of its blocks. */
function markedBlocks(source: Marked, field: Span['field'], anchor: string): string[] {
  const text = source[field] ?? '';
  const stops = stopsIn(source, field, anchor);

  function marked({ start, end, keywords }: Piece): string {
    const words = escape(text.slice(start, end));
    const classes = keywords.map((rank) => `k${rank}`).join(' ');
    return classes ? `<mark class="${classes}">${stops.get(start) ?? ''}${words}</mark>` : words;
  }

  function inSentence(piece: Piece, at: number, block: Piece[]): string {
    const [index] = piece.sentences;
    const sentence = source.sentences?.[index];
    if (!sentence) return marked(piece);
    const id = piece.start === sentence.start ? ` id="${sentenceId(anchor, sentence)}"` : '';
    const opening = block[at - 1]?.sentences[0] === index ? '' : `<span class="summary"${id}>`;
    return opening + marked(piece) + (block[at + 1]?.sentences[0] === index ? '' : '</span>');
  }

  return blocksOf(text, piecesOf(text, source, field)).map((block) => block.map(inSentence).join(''));
}

/** A document's title and text, with its keywords and its summary's sentences marked. */
export function markedText(source: Marked, anchor: string): string {
  const quoted = (field: Span['field']): string => {
    const blocks = markedBlocks(source, field, anchor).map((block) => `<p>${block}</p>`);
    return `<div class="${field}" ${quoting(source)}>${blocks.join('')}</div>\n`;
  };
  return (source.title ? quoted('title') : '') + quoted('text');
}

/** A summary's sentence, after its speaker. With an anchor, it leads to its place in the text. */
export function quotedSentence(sentence: Sentence, writing: Writing, anchor?: string): string {
  const speaker = sentence.speaker === undefined ? '' : `<b><bdi>${escape(inertLine(sentence.speaker))}</bdi>:</b> `;
  const words = speaker + escape(inertLine(sentence.text));
  return `<p ${quoting(writing)}>${anchor ? `<a href="#${sentenceId(anchor, sentence)}">${words}</a>` : words}</p>`;
}
