import type { Language } from '@keygist/languages';
import { classAt, DIGIT, LOWER, matchEnd, UPPER } from './characters.js';
import { lineEndsSentence } from './lines.js';
import { CLOSES, Flag, Kind, type TokenBuffer } from './tokens.js';

const CLOSERS = '"\'”’»›“)]}）」』】》*_`¹²³⁰⁴⁵⁶⁷⁸⁹';
const DETACHED_CLOSERS = '”»)';
const CONTINUERS = ',;:，、';
const CITATION = /\[(?:[\d\s,–-]{1,30}|[a-z]|(?:note|nb) \d{1,3}|[a-z]{3,15} needed)\](?::\s?\d[\d–-]{0,10})?/y;
const FOOTNOTE = /[\d,–-]{1,12}(?=\s+\p{Lu}|\s*$)/uy;
const SPEECH_TAG = /(?:\p{Lu}\p{L}{0,20} ){1,3}(?:said|says|asked|asks|cried|replied|shouted|whispered)[.,]/uy;

class Splitter {
  private readonly text: string;
  private readonly tokens: TokenBuffer;
  private readonly language: Language;
  private readonly sentenceStarts: number[];

  constructor(text: string, tokens: TokenBuffer, language: Language) {
    this.text = text;
    this.tokens = tokens;
    this.sentenceStarts = tokens.sentenceStarts;
    this.language = language;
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

  /** Steps over what follows a sentence's mark yet belongs to it: closing quotes, brackets and citation marks. */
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
      else if (text[start] === '.' && flags[token] & CLOSES) end++;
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
    if (following & LOWER) {
      if (flags[next] & Flag.Attached) return false;
      const camelCase = classAt(text, start + 1) & UPPER;
      const first = this.sentenceStarts[this.sentenceStarts.length - 1];
      return Boolean(camelCase || classAt(text, starts[first]) & LOWER) && next === mark + 1;
    }
    if (text[ends[mark] - 1] !== '.') return next === mark + 1 || matchEnd(SPEECH_TAG, text, start) === start;
    return !(following & DIGIT && flags[next] & Flag.Attached);
  }
}

/** Adds the sentences of the tokens from `first` on to the buffer, and marks their first tokens as barriers. */
export function findSentences(text: string, tokens: TokenBuffer, first: number, language: Language): void {
  new Splitter(text, tokens, language).split(first);
}
