import type { Language } from '@keygist/languages';
import { classAt, DIGIT, LOWER, matchEnd, PICTURE, UPPER } from './characters.js';
import { Enclosures } from './enclosures.js';
import { isStopwordAt } from './joiners.js';
import { lineEndsSentence } from './lines.js';
import { markClosingSpaces } from './spaces.js';
import { CLOSES, Flag, Kind, type TokenBuffer } from './tokens.js';

const CLOSERS = '"\'”’»›“)]}）」』】》*_`¹²³⁰⁴⁵⁶⁷⁸⁹';
const DETACHED_CLOSERS = '”»)';
const CONTINUERS = ',;:，、';
const CITATION = /\[(?:[\d\s,–-]{1,30}|[a-z]|(?:note|nb) \d{1,3}|[a-z]{3,15} needed)\](?::\s?\d[\d–-]{0,10})?/y;
const FOOTNOTE = /[\d,–-]{1,12}(?=\s+\p{Lu}|\s*$)/uy;
const SPEECH_TAG = /(?:\p{Lu}\p{L}{0,20} ){1,3}(?:said|says|asked|asks|cried|replied|shouted|whispered)[.,]/uy;
const EMOTICON = /[:;]-?[()DP]{1,3}(?!\S)/y;
/** A mark that belongs to code: #![no_std], vec![0], println!("Hi"), a != b, !Send. */
const OPERATOR = /[!?]=|(?<=[#\w])![[({](?! )|(?<=[\s(])[!?]\w/y;
const FEWEST_WORDS_BEFORE_EMOJI = 2;

class Splitter {
  private readonly text: string;
  private readonly tokens: TokenBuffer;
  private readonly language: Language;
  private readonly sentenceStarts: number[];
  private readonly enclosures: Enclosures;

  constructor(text: string, tokens: TokenBuffer, language: Language) {
    this.text = text;
    this.tokens = tokens;
    this.sentenceStarts = tokens.sentenceStarts;
    this.language = language;
    this.enclosures = new Enclosures(text);
  }

  split(first: number): void {
    const { text, tokens, language } = this;
    const { flags, count } = tokens;
    let settled = -1;
    for (let token = first; token < count; token++) {
      if (!(flags[token] & (Flag.BlockStart | Flag.LineStart | CLOSES))) continue;
      if (flags[token] & Flag.BlockStart) this.open(token);
      else if (flags[token] & Flag.LineStart && token > settled) {
        if (lineEndsSentence(text, tokens, token, language)) this.open(token);
      }
      if (flags[token] & CLOSES && this.enclosures.holds(tokens.ends[token] - 1)) flags[token] &= ~CLOSES;
      if (flags[token] & CLOSES) {
        settled = this.skipTrailers(token + 1);
        if (settled < count && this.endsSentence(token, settled)) this.open(settled);
        for (; token < settled; token++) flags[token] &= ~CLOSES;
        token--;
      }
    }
  }

  private open(token: number): void {
    if (this.sentenceStarts.at(-1) === token) return;
    this.sentenceStarts.push(token);
    this.tokens.flags[token] |= Flag.Barrier;
  }

  /** Steps over what follows a sentence's mark yet belongs to it: closing quotes, brackets, citation marks and emoji. */
  private skipTrailers(from: number): number {
    const { text } = this;
    const { starts, flags, count } = this.tokens;
    let token = from;
    while (token < count && !(flags[token] & (Flag.LineStart | Flag.BlockStart))) {
      const start = starts[token];
      const attached = flags[token] & Flag.Attached;
      let end = start;
      if ((flags[token] & Flag.Kind) === Kind.Number) end = attached ? matchEnd(FOOTNOTE, text, start) : start;
      else if (text[start] === '[') end = this.citationEnd(start);
      else if ((attached ? CLOSERS : DETACHED_CLOSERS).includes(text[start]) && !this.opensQuote(start)) end++;
      else if (flags[token] & CLOSES && (flags[token] & Flag.Kind) === Kind.Punctuation) end++;
      else if (text[start] === ':' || text[start] === ';') end = matchEnd(EMOTICON, text, start);
      if (end === start) break;
      while (token < count && starts[token] < end) token++;
    }
    return token;
  }

  /** German closes a quotation with the mark that Chinese opens one with. */
  private opensQuote(index: number): boolean {
    return (this.text[index] === '“' || this.text[index] === '»') && /\p{L}/u.test(this.text[index + 1] ?? '');
  }

  /** A citation mark before a lower-case word is the next sentence's subject: "[3] shows". */
  private citationEnd(index: number): number {
    const end = matchEnd(CITATION, this.text, index);
    return classAt(this.text, end + 1) & LOWER && this.text[end] === ' ' ? index : end;
  }

  private endsSentence(mark: number, next: number): boolean {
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
    if (text[ends[mark] - 1] === '.') return !(following & DIGIT && flags[next] & Flag.Attached);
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
  if (language.sentenceSpaces) markClosingSpaces(text, tokens, first, language);
  new Splitter(text, tokens, language).split(first);
}
