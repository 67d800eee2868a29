import type { Preset } from '../presets.js';
import { scan, type Tokens } from './scan.js';
import { dropStopwords, type StopList } from './stop-list.js';
import type { Vocabulary } from './vocabulary.js';

export interface ReadSettings {
  preset: Preset;
  wordLimit: number | undefined;
  stopList: StopList | undefined;
  stem: boolean;
  stemExceptions: ReadonlyMap<string, string> | undefined;
}

/** Both reference tools leave shorter words as they are. */
const SHORTEST_STEMMED = 4;

function firstWords(text: string, wordStart: RegExp, limit: number): string {
  let count = 0;
  for (const { index } of text.matchAll(wordStart)) {
    if (++count > limit) return text.slice(0, index);
  }
  return text;
}

function stemInPlace(terms: number[], vocabulary: Vocabulary, { preset, stemExceptions }: ReadSettings): void {
  const stemOf = vocabulary.stemmer(preset.porter);
  for (let index = 0; index < terms.length; index++) {
    const word = vocabulary.words[terms[index]];
    if (word.length < SHORTEST_STEMMED) continue;
    const exception = stemExceptions?.get(word);
    terms[index] = exception === undefined ? stemOf(terms[index]) : vocabulary.termOf(exception);
  }
}

/** The terms that the metrics compare: folded, cut to the word limit, cleared of stop words, then stemmed. */
export function read(text: string, vocabulary: Vocabulary, settings: ReadSettings): Tokens {
  const { preset, wordLimit, stopList } = settings;
  const folded = preset.alphabet.fold(text);
  const all = scan(wordLimit ? firstWords(folded, preset.alphabet.wordStart, wordLimit) : folded, vocabulary);
  const tokens = stopList ? dropStopwords(all, vocabulary.words, stopList) : all;
  if (settings.stem) stemInPlace(tokens.terms, vocabulary, settings);
  return tokens;
}
