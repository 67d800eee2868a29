import type { Keyword, Span } from '@keygist/core';

/** A stretch of text that is marked alike throughout. */
export interface Segment {
  text: string;
  start: number;
  end: number;
  /** The index in `keywords` of the best keyword that covers it. */
  keyword?: number;
  /** The index in `sentences` of the sentence that covers it. */
  sentence?: number;
}

interface Marks {
  keywords?: readonly Pick<Keyword, 'spans'>[];
  sentences?: readonly Pick<Span, 'start' | 'end'>[];
}

const NONE = -1;

/** For each character, the first of the items that covers it. */
function owners(length: number, items: readonly (readonly Pick<Span, 'start' | 'end'>[])[]): Int32Array {
  const owner = new Int32Array(length).fill(NONE);
  for (let item = items.length - 1; item >= 0; item--) {
    for (const { start, end } of items[item]) owner.fill(item, start, end);
  }
  return owner;
}

/** Cuts a document's text, or its title, wherever a keyword or a sentence starts or ends. No character is lost. */
export function highlight(
  text: string,
  { keywords = [], sentences = [] }: Marks,
  field: Span['field'] = 'text',
): Segment[] {
  const spans = keywords.map((keyword) => keyword.spans.filter((span) => span.field === field));
  const keywordAt = owners(text.length, spans);
  const sentenceAt = owners(text.length, field === 'text' ? sentences.map((sentence) => [sentence]) : []);
  const segments: Segment[] = [];
  for (let start = 0, end = 1; start < text.length; end++) {
    const keyword = keywordAt[start];
    const sentence = sentenceAt[start];
    if (end < text.length && keywordAt[end] === keyword && sentenceAt[end] === sentence) continue;
    const segment: Segment = { text: text.slice(start, end), start, end };
    if (keyword !== NONE) segment.keyword = keyword;
    if (sentence !== NONE) segment.sentence = sentence;
    segments.push(segment);
    start = end;
  }
  return segments;
}
