/** `Intl.Segmenter` copies its whole input for each segment, so a long run is fed to it in pieces. */
const PIECE = 200;

let segmenter: Intl.Segmenter | undefined;

/** Cuts a run of a script written without spaces into words, and hands over each one's offsets. */
export function segment(text: string, start: number, end: number, emit: (start: number, end: number) => void): void {
  if (end - start === 1) return emit(start, end);
  segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
  for (let from = start; from < end;) {
    const base = from;
    const limit = Math.min(base + PIECE, end);
    for (const { index, segment: word } of segmenter.segment(text.slice(base, limit))) {
      const wordEnd = base + index + word.length;
      // The piece may have cut its last word short, so that word opens the next piece.
      if (wordEnd === limit && limit < end && index > 0) break;
      emit(base + index, wordEnd);
      from = wordEnd;
    }
  }
}
