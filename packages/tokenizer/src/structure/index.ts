import type { Language } from '@keygist/languages';
import { CLOSES, Flag, type TokenBuffer } from '../tokens.js';
import { findFrontAndBackMatter, findNotices } from './article.js';
import { findMailParts } from './mail.js';
import { Mark, Outline } from './outline.js';
import { findSpokenLines } from './speech.js';
import { findTurns } from './transcript.js';

const NEW_LINE = Flag.BlockStart | Flag.LineStart | Flag.Barrier;
/** Marks a token that starts a sentence while tokens are moved. The splitter has finished with this bit. */
const OPENS = CLOSES;

/** Finds what in a text is not its content, who speaks, and where its layout ends a sentence. */
export function outlineOf(
  title: string,
  text: string,
  language: Language,
  tokens: TokenBuffer,
  firstSentence: number,
): Outline {
  const outline = new Outline(title, text, language, tokens, tokens.sentenceStarts[firstSentence] ?? tokens.count);
  if (outline.count > 1) {
    findTurns(outline, findMailParts(outline));
    findSpokenLines(outline);
    findFrontAndBackMatter(outline);
  }
  const sentences: number[] = [];
  for (let sentence = firstSentence; sentence < tokens.sentenceStarts.length; sentence++)
    sentences.push(tokens.starts[tokens.sentenceStarts[sentence]]);
  findNotices(outline, sentences);
  if (language.editorialMarks) outline.leaveOutAll(language.editorialMarks);
  return outline;
}

/**
 * Begins the sentences that the outline asks for, and unless `whole` is set, takes what is not content out of the tokens.
 * A text that holds nothing else, such as a licence, is its own content.
 */
export function rearrange(outline: Outline, whole: boolean): void {
  const { tokens, firstToken, marks } = outline;
  if (!marks) return;
  const { starts, ends, flags, fingerprints, sentenceStarts } = tokens;
  const dropped = !whole && outline.hasContent(0, outline.count) ? Mark.Aside : 0;
  while (sentenceStarts[sentenceStarts.length - 1] >= firstToken) flags[sentenceStarts.pop() ?? 0] |= OPENS;
  let kept = firstToken;
  for (let token = firstToken, pending = 0; token < tokens.count; token++) {
    if (marks[token] & Mark.Break) pending |= OPENS | NEW_LINE;
    if (marks[token] & dropped) {
      pending |= Flag.Barrier | (flags[token] & (OPENS | NEW_LINE));
      continue;
    }
    if ((flags[token] | pending) & OPENS) sentenceStarts.push(kept);
    starts[kept] = starts[token];
    ends[kept] = ends[token];
    flags[kept] = (flags[token] | pending) & ~(pending ? OPENS | Flag.Attached : OPENS);
    fingerprints[2 * kept] = fingerprints[2 * token];
    fingerprints[2 * kept++ + 1] = fingerprints[2 * token + 1];
    pending = 0;
  }
  tokens.count = kept;
}

/** Who speaks each sentence, or nothing for a text with no turns. */
export function speakersOf({ tokens, firstToken, turnStarts, speakers }: Outline): (string | undefined)[] {
  if (speakers.length === 0) return [];
  let turn = -1;
  return tokens.sentenceStarts.map((token) => {
    while (token >= firstToken && turnStarts[turn + 1] <= tokens.starts[token]) turn++;
    return speakers[turn];
  });
}
