import type { Language } from '@keygist/languages';
import { classAt, DIGIT, FULL_STOP, LOWER, matchEnd, PICTURE, UPPER } from './characters.js';
import { Enclosures } from './enclosures.js';
import { isStopwordAt } from './joiners.js';
import { lineEndsSentence } from './lines.js';
import { markClosingSpaces } from './spaces.js';
import { CLOSES, Flag, Kind, type TokenBuffer } from './tokens.js';

/** German closes a quotation with the marks that Chinese and Danish open one with, so a letter after them tells. */
const CLOSER = /["'”’›)\]}）」』】》*_`¹²³⁰⁴-⁹]|[“»](?!\p{L})/uy;
const DETACHED_CLOSER = /[”)]|»(?!\p{L})/uy;
const CONTINUERS = ',;:，、';
/** A citation mark or an emoticon. A citation before a lower-case word is the next sentence's subject: "[3] shows". */
const REMARK =
  /\[(?:[\d\s,–-]{1,30}|[a-z]|(?:note|nb) \d{1,3}|[a-z]{3,15} needed)\](?::\s?\d[\d–-]{0,10})?(?! \p{Ll})|[:;]-?[()DP]{1,3}(?!\S)/uy;
const FOOTNOTE = /[\d,–-]{1,12}(?=\s+\p{Lu}|\s*$)/uy;
const SPEECH_TAG = /(?:\p{Lu}\p{L}{0,20} ){1,3}(?:said|says|asked|asks|cried|replied|shouted|whispered)[.,]/uy;
/** A mark that belongs to code: #![no_std], vec![0], println!("Hi"), a != b, !Send. */
const OPERATOR = /[!?]=|(?<=[#\w])![[({](?! )|(?<=[\s(])[!?]\w/y;
const FEWEST_WORDS_BEFORE_EMOJI = 2;

/** The loop over all tokens stands alone, so that no rare case in the splitter undoes its compiled code. */
function nextMarked(flags: Uint8Array, from: number, count: number): number {
  let token = from;
  while (token < count && !(flags[token] & (Flag.BlockStart | Flag.LineStart | CLOSES))) token++;
  return token;
}

class Splitter {
  private readonly text: string;
  private readonly tokens: TokenBuffer;
  private readonly language: Language;
  private readonly sentenceStarts: number[];
  private readonly enclosures: Enclosures;
  /** The token after the last mark, which has been judged already. */
  private settled = -1;

  constructor(text: string, tokens: TokenBuffer, language: Language) {
    this.text = text;
    this.tokens = tokens;
    this.sentenceStarts = tokens.sentenceStarts;
    this.language = language;
    this.enclosures = new Enclosures(text);
  }

  split(first: number): void {
    const { flags, count } = this.tokens;
    for (let token = nextMarked(flags, first, count); token < count; token = nextMarked(flags, token, count)) {
      if (flags[token] & (Flag.BlockStart | Flag.LineStart)) this.readLineStart(token);
      token = flags[token] & CLOSES ? this.readMark(token) : token + 1;
    }
  }

  private readLineStart(token: number): void {
    const { text, tokens, language } = this;
    if (
      tokens.flags[token] & Flag.BlockStart ||
      (token > this.settled && lineEndsSentence(text, tokens, token, language))
    )
      this.open(token);
  }

  /** Decides whether a mark ends its sentence, and gives the token to go on from. */
  private readMark(mark: number): number {
    const { ends, flags, count } = this.tokens;
    flags[mark] &= ~CLOSES;
    if (this.enclosures.holds(ends[mark] - 1)) return mark + 1;
    const next = (this.settled = this.skipTrailers(mark + 1));
    if (next < count && this.endsSentence(mark, next)) this.open(next);
    for (let token = mark + 1; token < next; token++) flags[token] &= ~CLOSES;
    return next;
  }

  private open(token: number): void {
    if (this.sentenceStarts.at(-1) === token) return;
    this.sentenceStarts.push(token);
    this.tokens.flags[token] |= Flag.Barrier;
  }

  /** Steps over what follows a sentence's mark yet belongs to it: closing quotes, brackets, citation marks and emoji. */
  private skipTrailers(from: number): number {
    const { starts, flags, count } = this.tokens;
    let token = from;
    while (token < count && (flags[token] & (Flag.LineStart | Flag.BlockStart)) === 0) {
      const end = (flags[token] & Flag.Kind) === Kind.Word ? starts[token] : this.trailerEnd(token);
      if (end === starts[token]) break;
      while (token < count && starts[token] < end) token++;
    }
    return token;
  }

  /** Where the trailer that starts at this token ends, or the token's own start if it is none. */
  private trailerEnd(token: number): number {
    const { text } = this;
    const start = this.tokens.starts[token];
    const flags = this.tokens.flags[token];
    const attached = flags & Flag.Attached;
    if ((flags & Flag.Kind) === Kind.Number) return attached ? matchEnd(FOOTNOTE, text, start) : start;
    if (flags & CLOSES && (flags & Flag.Kind) === Kind.Punctuation) return start + 1;
    return Math.max(matchEnd(attached ? CLOSER : DETACHED_CLOSER, text, start), matchEnd(REMARK, text, start));
  }

  /** A full stop before a capital needs no more thought, and that is nearly every mark. */
  private endsSentence(mark: number, next: number): boolean {
    const { text, tokens } = this;
    const plain = text.charCodeAt(tokens.ends[mark] - 1) === FULL_STOP && classAt(text, tokens.starts[next]) === UPPER;
    return plain || this.endsSentenceInDoubt(mark, next);
  }

  private endsSentenceInDoubt(mark: number, next: number): boolean {
    const { text } = this;
    const { starts, ends, flags } = this.tokens;
    const start = starts[next];
    const following = classAt(text, start);
    if (CONTINUERS.includes(text[start])) return false;
    if (classAt(text, starts[mark]) & PICTURE && this.areEmoji(mark, next)) return this.emojiEndsSentence(mark, next);
    if (following & LOWER) {
      if (flags[next] & Flag.Attached) return false;
      const camelCase = classAt(text, start + 1) & UPPER;
      const first = this.sentenceStarts[this.sentenceStarts.length - 1];
      const bare = next === mark + 1 || this.areEmoji(mark + 1, next);
      return Boolean(camelCase || classAt(text, starts[first]) & LOWER) && bare;
    }
    if (text.charCodeAt(ends[mark] - 1) === FULL_STOP) return !(following & DIGIT && flags[next] & Flag.Attached);
    if (next > mark + 1) return matchEnd(SPEECH_TAG, text, start) === start;
    return matchEnd(OPERATOR, text, starts[mark]) === starts[mark];
  }

  private areEmoji(first: number, end: number): boolean {
    return this.tokens.starts.subarray(first, end).every((start) => classAt(this.text, start) & PICTURE);
  }

  /** An emoji may also open a line as a bullet, or stand for a word: "I ❤️ Rome", "a trip to 🇫🇷 France". */
  private emojiEndsSentence(emoji: number, next: number): boolean {
    const { text, language } = this;
    const { starts, flags } = this.tokens;
    const before = emoji - this.sentenceStarts[this.sentenceStarts.length - 1];
    if (before === 0 || flags[emoji] & Flag.LineStart) return false;
    if (flags[next] & Flag.LineStart) return true;
    if (!(classAt(text, starts[next]) & UPPER) || (flags[emoji - 1] & Flag.Kind) === Kind.Punctuation) return false;
    if (isStopwordAt(text, starts[next], language)) return true;
    return before >= FEWEST_WORDS_BEFORE_EMOJI && !isStopwordAt(text, starts[emoji - 1], language);
  }
}

/** Adds the sentences of the tokens from `first` on to the buffer, and marks their first tokens as barriers. */
export function findSentences(text: string, tokens: TokenBuffer, first: number, language: Language): void {
  if (language.spaceWeights.size > 0) markClosingSpaces(text, tokens, first, language);
  new Splitter(text, tokens, language).split(first);
}
