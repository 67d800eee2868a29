import type { Language } from '@keygist/languages';
import { readStop, spacedEnd } from './abbreviations.js';
import { addressEnd, pathEnd } from './addresses.js';
import * as characters from './characters.js';
import { CLASS_COUNT, classAt, classOf, FULL_STOP, matchEnd, skip } from './characters.js';
import { joinCompounds } from './compounds.js';
import { emojiEnd } from './emoji.js';
import { decodeEntity, ENTITY } from './entities.js';
import { extendHigh, extendLow, fingerprint, HIGH_SEED, LOW_SEED } from './fingerprint.js';
import { continuation, type Cursor, isElision, isNamePossessive, isStopwordAt } from './joiners.js';
import * as markup from './markup.js';
import { CLOSES, Flag, Kind, type TokenBuffer } from './tokens.js';
import { segment } from './unspaced.js';

// Local constants compile to literals in the scanning loops; imported bindings do not.
const {
  ALPHANUMERIC,
  BLANK,
  DIGIT,
  SPECIAL,
  INVISIBLE,
  LETTER,
  LOWER,
  MARK,
  NEWLINE,
  PICTURE,
  SPACE,
  TERMINAL,
  UNSPACED,
} = characters;
const WORD_PART = ALPHANUMERIC | MARK;
const NEW_BLOCK = Flag.BlockStart | Flag.Barrier;

/** Anything longer is data, such as a hash or an encoded image. */
const LONGEST_WORD = 80;
/** With more digits, a token is a serial number whatever letters it has. */
const MOST_DIGITS = 11;
const ADDRESS_SIGNS = '.:@+%';
/** An emoji as chat programs and code hosts spell one: :tada:. */
const SHORTCODE = /(?::[a-z+][a-z\d_+-]{0,40}:){1,20}(?![\w`:])/y;
const TIME = /\d\d?(?:[:.]\d\d){0,2}[ap]m/iy;
/** A run of one of these is one token. */
const REPEATING = '-*_`=';

/** Whether a token of letters and digits is a serial number or a time. */
function isNumeric(text: string, start: number, end: number): boolean {
  if (matchEnd(TIME, text, start) === end) return true;
  return end - start > MOST_DIGITS && text.slice(start, end).replace(/\D/g, '').length > MOST_DIGITS;
}

/** Reads a text into tokens in one pass, leaving out markup. */
export class Scanner implements Cursor {
  readonly text: string;
  readonly language: Language;
  index = 0;
  part = 0;
  private readonly tokens: TokenBuffer;
  /** Flags that the next token inherits from what came between. */
  private pending: number = Flag.LineStart | NEW_BLOCK;
  private inHeading = false;
  private inList = false;

  /**
   * What reads a token, by the bit of its first character's class. Calls through a table are not inlined, so a rare
   * case that is first met late costs only its own reader's compiled code, and not that of the whole scanner.
   */
  private static readonly readers = Array.from({ length: CLASS_COUNT }, (_, bit): ((scanner: Scanner) => void) => {
    const type = 1 << bit;
    if (type & ALPHANUMERIC) return (scanner) => scanner.readWords();
    if (type & SPACE) return (scanner) => scanner.readSpace();
    if (type & NEWLINE) return (scanner) => scanner.readLineEnd();
    if (type & UNSPACED) return (scanner) => scanner.readUnspaced();
    if (type & (INVISIBLE | MARK)) return (scanner) => scanner.index++;
    if (type & TERMINAL) return (scanner) => scanner.readTerminal();
    if (type & PICTURE) return (scanner) => scanner.readPicture();
    return type & SPECIAL ? (scanner): void => scanner.readSpecial() : (scanner): void => scanner.readSymbol();
  });

  constructor(text: string, language: Language, tokens: TokenBuffer) {
    this.text = text;
    this.language = language;
    this.tokens = tokens;
  }

  scan(from: number): void {
    const { text, tokens, language } = this;
    const first = tokens.count;
    tokens.textLength = text.length;
    this.index = from;
    this.readLineMarks();
    while (this.index < text.length) Scanner.readers[31 - Math.clz32(classAt(text, this.index))](this);
    if (language.compounds.size > 0) joinCompounds(text, tokens, first, language);
  }

  private emit(start: number, end: number, flags: number): void {
    const at = this.tokens.push(start, end, flags | this.pending);
    fingerprint(this.text, start, end, this.tokens.fingerprints, at);
    this.pending = Flag.Attached;
    this.index = end;
  }

  /** Emits the token that ends at `end`, if there is one. */
  private emitUpTo(end: number, flags: number): boolean {
    if (end === this.index) return false;
    this.emit(this.index, end, flags);
    return true;
  }

  /** Steps over markup that ends at `end`, if there is any. */
  private skipMarkup(end: number, flags: number): boolean {
    if (end === this.index) return false;
    this.index = end;
    this.pending |= flags;
    return true;
  }

  private readSpace(): void {
    this.pending &= ~Flag.Attached;
    this.index++;
  }

  private readLineEnd(): void {
    const { text, index } = this;
    if (this.inHeading || this.pending & Flag.LineStart) this.pending |= NEW_BLOCK;
    this.pending = (this.pending | Flag.LineStart) & ~Flag.Attached;
    this.index += text[index] === '\r' && text[index + 1] === '\n' ? 2 : 1;
    this.readLineMarks();
  }

  /** The marks of a quotation, heading or list item, which only count at the start of a line. */
  private readLineMarks(): void {
    const { text } = this;
    while (text[this.index] === ' ' || text[this.index] === '\t' || text[this.index] === '\ufeff') this.index++;
    this.inHeading = false;
    if (classAt(text, this.index) & LETTER && text[this.index + 1] !== ')') return;
    this.index = markup.quoteMarksEnd(text, this.index);
    this.inHeading = this.skipMarkup(markup.headingMarkEnd(text, this.index), NEW_BLOCK);
    if (this.skipMarkup(markup.blockMarkEnd(text, this.index), NEW_BLOCK)) return;
    // A wrapped sentence can also put "12." first on a line, so a list starts at 1 or after a finished line.
    const listed = this.inList || this.pending & Flag.BlockStart || text[this.index] === '1' || this.afterPunctuation();
    if (listed && this.skipMarkup(markup.itemNumberEnd(text, this.index), NEW_BLOCK)) this.inList = true;
    else if (this.pending & Flag.BlockStart) this.inList = false;
  }

  private afterPunctuation(): boolean {
    return (this.tokens.flags[this.tokens.count - 1] & Flag.Kind) === Kind.Punctuation;
  }

  private readUnspaced(): void {
    // Where words have no spaces between them, a space parts phrases.
    if (this.text[this.index - 1] === ' ' && classAt(this.text, this.index - 2) & UNSPACED)
      this.pending |= Flag.Barrier;
    const end = skip(this.text, this.index, UNSPACED | MARK);
    segment(this.text, this.index, end, (from, to) => this.emit(from, to, Kind.Word));
  }

  /** Reads words for as long as single spaces part them, which is most of any text. */
  private readWords(): void {
    const { text, tokens } = this;
    let { index: start, pending } = this;
    let end = start;
    let seen = 0;
    for (let low = LOW_SEED | 0, high = HIGH_SEED | 0; end < text.length; end++) {
      const code = text.charCodeAt(end);
      const type = classOf(code, text, end);
      if (type & ALPHANUMERIC) {
        seen |= type;
        low = extendLow(low, code);
        high = extendHigh(high, code);
        continue;
      }
      if (type !== SPACE || end === start) break;
      const at = tokens.push(start, end, pending | this.kindOfWord(start, end, seen));
      tokens.fingerprints[at] = low;
      tokens.fingerprints[at + 1] = high;
      start = end + 1;
      seen = pending = 0;
      low = LOW_SEED | 0;
      high = HIGH_SEED | 0;
    }
    this.pending = pending;
    this.index = end;
    if (end > start) this.readWord(start, seen);
  }

  /** Reads the rest of the word that starts at `start`, across any joiners. `seen` holds its characters' classes so far. */
  private readWord(start: number, seenSoFar: number): void {
    const { text } = this;
    let seen = seenSoFar;
    let flags = 0;
    let mayBeAddress = true;
    for (this.part = start; ; this.part = this.index) {
      let end = this.index;
      let type = classAt(text, end);
      for (; type & WORD_PART; type = classAt(text, ++end)) seen |= type;
      this.index = end;
      if (type & BLANK) break;
      if (mayBeAddress && !(classAt(text, end + 1) & BLANK) && ADDRESS_SIGNS.includes(text[end])) {
        const address = addressEnd(text, start);
        if (address > end) return this.emit(start, address, Kind.Address);
        mayBeAddress = false;
      }
      this.index = continuation(this);
      if (this.index === end) break;
      if (classAt(text, this.index - 1) & BLANK) flags = Flag.Broken;
    }
    this.tokens.broken ||= flags !== 0;
    this.endWord(start, flags | this.kindOfWord(start, this.index, seen));
  }

  private kindOfWord(start: number, end: number, seen: number): number {
    if (end - start > LONGEST_WORD) return Kind.Address;
    if (!(seen & LETTER)) return Kind.Number;
    return seen & DIGIT && isNumeric(this.text, start, end) ? Kind.Number : Kind.Word;
  }

  /** An abbreviation takes its full stop with it, and an elided word or a possessive name its apostrophe. */
  private endWord(start: number, flags: number): void {
    const { text, index } = this;
    const next = index < text.length ? text.charCodeAt(index) : 0;
    if (next === FULL_STOP) {
      const end = spacedEnd(text, start, index, this.language);
      const stop = readStop(text, start, end, this.language);
      this.emit(start, stop === 'separate' ? end : end + 1, stop === 'closing' ? flags | CLOSES : flags);
    } else {
      const owned = (next === 0x27 || next === 0x2019) && (isElision(this) || isNamePossessive(this));
      this.emit(start, owned ? index + 1 : index, flags);
    }
  }

  private readSymbol(): void {
    const { text, index } = this;
    if (text[index] === ':' && this.startsWord() && this.emitUpTo(matchEnd(SHORTCODE, text, index), Kind.Punctuation))
      return;
    const closes = this.language.sentenceMarks.includes(text.charAt(index)) ? CLOSES : 0;
    this.emit(index, index + 1 + Number((text.codePointAt(index) ?? 0) > 0xffff), Kind.Punctuation | closes);
  }

  private readTerminal(): void {
    const { text, index } = this;
    if (this.startsWord() && this.readDotted()) return;
    this.emit(index, skip(text, index, TERMINAL), Kind.Punctuation | CLOSES);
  }

  private readPicture(): void {
    const end = emojiEnd(this.text, this.index);
    if (end > this.index) this.emit(this.index, end, Kind.Punctuation | CLOSES);
    else this.readSymbol();
  }

  private readSpecial(): void {
    const { text, index } = this;
    const symbol = text[index];
    if (symbol === '\u001b' && this.skipMarkup(markup.terminalCodeEnd(text, index), Flag.Barrier)) return;
    if ((symbol === '<' && this.readTag()) || (symbol === '&' && this.readEntity())) return;
    if (symbol === '(' && index > 0 && text[index - 1] === ']') {
      if (this.skipMarkup(markup.linkTargetEnd(text, index), Flag.Barrier)) return;
    }
    if (this.startsWord() && this.readPath()) return;
    let end = index + 1;
    while (REPEATING.includes(symbol) && text.startsWith(symbol, end)) end++;
    this.emit(index, end, Kind.Punctuation);
  }

  /** Whether a space or an opening bracket stands before the cursor. */
  private startsWord(): boolean {
    return (classAt(this.text, this.index - 1) & BLANK) !== 0 || this.text.charCodeAt(this.index - 1) === 0x28;
  }

  private readPath(): boolean {
    return this.emitUpTo(pathEnd(this.text, this.index), Kind.Address);
  }

  /** A path or a word that starts with a full stop: ../src, .NET. */
  private readDotted(): boolean {
    const { text, index } = this;
    if (this.readPath()) return true;
    if (text[index] !== '.' || !(classAt(text, index + 1) & LETTER) || isStopwordAt(text, index + 1, this.language))
      return false;
    this.index++;
    this.readWord(index, LOWER);
    return true;
  }

  private readTag(): boolean {
    const { text, index } = this;
    return this.skipMarkup(markup.tagEnd(text, index), markup.isBlockTag(text, index) ? NEW_BLOCK : Flag.Barrier);
  }

  private readEntity(): boolean {
    const { text, index } = this;
    const end = matchEnd(ENTITY, text, index);
    if (end === index) return false;
    const type = classAt(decodeEntity(text.slice(index, end)), 0);
    this.index = end;
    if (type & (LETTER | UNSPACED)) this.readWord(index, LOWER);
    else if (type & BLANK) this.pending &= ~Flag.Attached;
    else this.emit(index, end, Kind.Punctuation);
    return true;
  }
}
