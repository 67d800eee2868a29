import type { Language } from '@keygist/languages';
import { classAt, UNSPACED } from './characters.js';
import { fingerprint } from './fingerprint.js';
import { CLOSES, Flag, Kind, type TokenBuffer } from './tokens.js';

const openingsByList = new WeakMap<ReadonlySet<string>, Set<string>>();

/** Every run of pieces that a compound starts with, and that is not the whole of it. */
function openingsOf(compounds: ReadonlySet<string>): Set<string> {
  let openings = openingsByList.get(compounds);
  if (openings) return openings;
  openingsByList.set(compounds, (openings = new Set()));
  for (const word of compounds)
    for (let at = word.indexOf('_'); at > 0; at = word.indexOf('_', at + 1)) openings.add(word.slice(0, at));
  return openings;
}

function isNextPiece(text: string, { starts, ends, flags, count }: TokenBuffer, token: number): boolean {
  if (token >= count || (flags[token] & ~(CLOSES | Flag.Attached)) !== Kind.Word) return false;
  const gap = starts[token] - ends[token - 1];
  return gap === 0 || (gap === 1 && text[ends[token - 1]] === ' ');
}

function pieceAt(text: string, { starts, ends }: TokenBuffer, token: number): string {
  const piece = text.slice(starts[token], ends[token]);
  return classAt(piece, 0) & UNSPACED ? piece : piece.toLowerCase().normalize();
}

/** Makes one token of each of the language's compounds, the longest first, among the tokens from `first` on. */
export function joinCompounds(text: string, tokens: TokenBuffer, first: number, { compounds }: Language): void {
  const { starts, ends, flags, fingerprints } = tokens;
  const openings = openingsOf(compounds);
  let kept = first;
  for (let token = first; token < tokens.count; kept++) {
    let last = token;
    let word = '';
    for (let next = token + 1; isNextPiece(text, tokens, next); next++) {
      if (!openings.has((word ||= pieceAt(text, tokens, token)))) break;
      word += `_${pieceAt(text, tokens, next)}`;
      if (compounds.has(word)) last = next;
    }
    starts[kept] = starts[token];
    ends[kept] = ends[last];
    flags[kept] = flags[token] | (flags[last] & CLOSES);
    fingerprint(text, starts[kept], ends[kept], fingerprints, 2 * kept);
    token = last + 1;
  }
  tokens.count = kept;
}
