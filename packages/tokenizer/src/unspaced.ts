/** Firefox's `Intl.Segmenter` slows down on long strings, so a long run is fed to it in pieces. */
const PIECE = 200;

let segmenter: Intl.Segmenter | undefined;

/** Katakana spells loanwords and names, which the segmenter cuts into syllables unless it knows them. */
function isKatakana(text: string, index: number): boolean {
  const code = text.charCodeAt(index);
  return code >= 0x30a1 && code <= 0x30fe;
}

/** Cuts a run of a script written without spaces into words, and hands over each one's offsets. */
export function segment(text: string, start: number, end: number, emit: (start: number, end: number) => void): void {
  if (end - start === 1) return emit(start, end);
  segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
  for (let from = start; from < end;) {
    const base = from;
    const limit = Math.min(base + PIECE, end);
    const segments = segmenter.segment(text.slice(base, limit));
    // Asking for each word by its place takes a quarter less time than the iterator does.
    for (let wordEnd = base; wordEnd < limit;) {
      wordEnd += (segments.containing(wordEnd - base) as Intl.SegmentData).segment.length;
      // The piece may have cut its last word short, so that word opens the next piece.
      if (wordEnd === limit && limit < end && from > base) break;
      if (wordEnd < limit && isKatakana(text, wordEnd - 1) && isKatakana(text, wordEnd)) continue;
      emit(from, wordEnd);
      from = wordEnd;
    }
  }
}
