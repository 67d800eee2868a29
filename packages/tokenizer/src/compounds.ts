import type { Language } from '@keygist/languages';
import { classAt, UNSPACED } from './characters.js';
import { fingerprint } from './fingerprint.js';
import { CLOSES, Flag, Kind, type TokenBuffer } from './tokens.js';

const SEAM_BITS = 18;

interface Index {
  /** Every run of pieces that a compound starts with, and that is not the whole of it. */
  readonly openings: Set<string>;
  /** 1 at the `seamOf` any two letters that meet inside a compound, so that most tokens need no string. */
  readonly seams: Uint8Array;
}

const indexes = new WeakMap<ReadonlySet<string>, Index>();

function seamOf(text: string, last: number, next: number): number {
  return Math.imul((text.charCodeAt(last) << 16) | text.charCodeAt(next), 0x9e3779b1) >>> (32 - SEAM_BITS);
}

function indexOf(compounds: ReadonlySet<string>): Index {
  let index = indexes.get(compounds);
  if (index) return index;
  indexes.set(compounds, (index = { openings: new Set(), seams: new Uint8Array(1 << SEAM_BITS) }));
  for (const word of compounds) {
    for (let at = word.indexOf('_'); at > 0; at = word.indexOf('_', at + 1)) {
      index.openings.add(word.slice(0, at));
      index.seams[seamOf(word, at - 1, at + 1)] = 1;
    }
  }
  return index;
}

function isNextPiece(
  text: string,
  { starts, ends, flags, count }: TokenBuffer,
  token: number,
  seams: Uint8Array,
): boolean {
  if (token >= count || (flags[token] & ~(CLOSES | Flag.Attached)) !== Kind.Word) return false;
  const gap = starts[token] - ends[token - 1];
  if (gap === 0) return seams[seamOf(text, starts[token] - 1, starts[token])] === 1;
  return gap === 1 && text[ends[token - 1]] === ' ';
}

function pieceAt(text: string, { starts, ends }: TokenBuffer, token: number): string {
  const piece = text.slice(starts[token], ends[token]);
  return classAt(piece, 0) & UNSPACED ? piece : piece.toLowerCase().normalize();
}

/** Makes one token of each of the language's compounds, the longest first, among the tokens from `first` on. */
export function joinCompounds(text: string, tokens: TokenBuffer, first: number, { compounds }: Language): void {
  const { starts, ends, flags, fingerprints } = tokens;
  const { openings, seams } = indexOf(compounds);
  let kept = first;
  for (let token = first; token < tokens.count; kept++) {
    let last = token;
    let word = '';
    for (let next = token + 1; isNextPiece(text, tokens, next, seams); next++) {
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
