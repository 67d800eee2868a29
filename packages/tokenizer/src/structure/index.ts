import type { Language } from '@keygist/languages';
import { Flag, Kind, type TokenBuffer } from '../tokens.js';
import { findFrontAndBackMatter, findNotices } from './article.js';
import { findMailParts } from './mail.js';
import { Outline, type Range, type Turn } from './outline.js';
import { findSpokenLines } from './speech.js';
import { findTurns } from './transcript.js';

const NEW_LINE = Flag.BlockStart | Flag.LineStart | Flag.Barrier;
/** Marks a token that starts a sentence while tokens are moved. The splitter has finished with this bit. */
const OPENS = 128;

/** Finds what in a text is not its content, who speaks, and where its layout ends a sentence. */
export function outlineOf(text: string, language: Language, tokens: TokenBuffer, firstSentence: number): Outline {
  const outline = new Outline(text, language);
  if (outline.count > 1) {
    findTurns(outline, findMailParts(outline));
    findSpokenLines(outline);
    findFrontAndBackMatter(outline);
  }
  const sentences: number[] = [];
  for (let sentence = firstSentence; sentence < tokens.sentenceStarts.length; sentence++)
    sentences.push(tokens.starts[tokens.sentenceStarts[sentence]]);
  findNotices(outline, sentences);
  return outline;
}

function isAllAside({ starts, flags, count }: TokenBuffer, first: number, asides: readonly Range[]): boolean {
  for (let token = first, aside = 0; token < count; token++) {
    while (asides[aside]?.end <= starts[token]) aside++;
    if ((flags[token] & Flag.Kind) === Kind.Word && !(asides[aside]?.start <= starts[token])) return false;
  }
  return true;
}

/**
 * Begins a sentence at each of the `breaks`, and takes the `asides` out of the tokens, from `firstSentence` on. A text
 * that is nothing but asides, such as a licence, is its own content.
 */
export function rearrange(tokens: TokenBuffer, firstSentence: number, breaks: number[], found: Range[]): void {
  if (breaks.length + found.length === 0 || firstSentence === tokens.sentenceStarts.length) return;
  const { starts, ends, flags, fingerprints, sentenceStarts } = tokens;
  const first = sentenceStarts[firstSentence];
  breaks.sort((one, other) => one - other);
  found.sort((one, other) => one.start - other.start);
  const asides = isAllAside(tokens, first, found) ? [] : found;
  for (const token of sentenceStarts.splice(firstSentence)) flags[token] |= OPENS;
  let kept = first;
  for (let token = first, next = 0, aside = 0, pending = 0; token < tokens.count; token++) {
    const start = starts[token];
    for (; breaks[next] <= start; next++) pending |= OPENS | NEW_LINE;
    while (asides[aside]?.end <= start) aside++;
    if (asides[aside]?.start <= start) {
      pending |= Flag.Barrier | (flags[token] & (OPENS | NEW_LINE));
      continue;
    }
    if ((flags[token] | pending) & OPENS) sentenceStarts.push(kept);
    starts[kept] = start;
    ends[kept] = ends[token];
    flags[kept] = (flags[token] | pending) & ~(pending ? OPENS | Flag.Attached : OPENS);
    fingerprints[2 * kept] = fingerprints[2 * token];
    fingerprints[2 * kept++ + 1] = fingerprints[2 * token + 1];
    pending = 0;
  }
  tokens.count = kept;
}

/** Who speaks each sentence, or nothing for a text with no turns. */
export function speakersOf(tokens: TokenBuffer, firstSentence: number, turns: readonly Turn[]): (string | undefined)[] {
  if (turns.length === 0) return [];
  let turn = -1;
  return tokens.sentenceStarts.map((token, sentence) => {
    while (sentence >= firstSentence && turns[turn + 1]?.start <= tokens.starts[token]) turn++;
    return turns[turn]?.speaker;
  });
}
