import type { Keyword, Span } from './types.js';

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

type Range = Pick<Span, 'start' | 'end'>;

interface Marks {
  keywords?: readonly Pick<Keyword, 'spans'>[];
  sentences?: readonly Range[];
}

/** A stretch in which no keyword or sentence starts or ends. It has the index of each that covers it, lowest first. */
export interface Piece extends Range {
  keywords: number[];
  sentences: number[];
}

/** Cuts a document's text, or its title, wherever a keyword or a sentence starts or ends. No character is lost. */
export function piecesOf(text: string, { keywords = [], sentences = [] }: Marks, field: Span['field']): Piece[] {
  const layers = {
    keywords: keywords.map(({ spans }): Range[] => spans.filter((span) => span.field === field)),
    sentences: field === 'text' ? sentences.map((sentence) => [sentence]) : [],
  };
  const edges = [...layers.keywords, ...layers.sentences].flat().flatMap(({ start, end }) => [start, end]);
  const cuts = [...new Set([0, ...edges])].filter((cut) => cut < text.length).sort((one, other) => one - other);
  const startingAt = new Map<number, Piece>(
    cuts.map((start, at) => [start, { start, end: cuts[at + 1] ?? text.length, keywords: [], sentences: [] }]),
  );
  for (const layer of ['keywords', 'sentences'] as const) {
    layers[layer].forEach((ranges, item) => {
      for (const { start, end } of ranges) {
        for (let piece = startingAt.get(start); piece && piece.start < end; piece = startingAt.get(piece.end)) {
          piece[layer].push(item);
        }
      }
    });
  }
  return [...startingAt.values()];
}

/** The whole of a document's text, or its title, in segments. Where keywords overlap, the better one is named. */
export function highlight(text: string, marks: Marks, field: Span['field'] = 'text'): Segment[] {
  const segments: Segment[] = [];
  for (const { start, end, keywords, sentences } of piecesOf(text, marks, field)) {
    const [[keyword], [sentence]] = [keywords, sentences];
    let segment = segments.at(-1);
    if (!segment || segment.keyword !== keyword || segment.sentence !== sentence) {
      segments.push((segment = { text: '', start, end }));
      if (keyword !== undefined) segment.keyword = keyword;
      if (sentence !== undefined) segment.sentence = sentence;
    }
    segment.text += text.slice(start, end);
    segment.end = end;
  }
  return segments;
}
