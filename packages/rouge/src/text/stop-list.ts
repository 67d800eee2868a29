import type { Preset } from '../presets.js';
import { scan, type Tokens } from './scan.js';
import { withVocabulary } from './vocabulary.js';

/** The entries that begin with each word, as lists of words, longest first. */
export type StopList = ReadonlyMap<string, string[][]>;

function splitWords(text: string): string[] {
  return withVocabulary((vocabulary) => scan(text, vocabulary).terms.map((term) => vocabulary.words[term]));
}

export function compileStopList(stopwords: string[], { alphabet, stopPhrases }: Preset): StopList {
  const list = new Map<string, string[][]>();
  const entries = stopwords.map(alphabet.fold).map((entry) => (stopPhrases ? splitWords(entry) : [entry.trim()]));
  for (const entry of entries.filter(({ length }) => length > 0).sort((a, b) => b.length - a.length)) {
    const alike = list.get(entry[0]);
    if (alike) alike.push(entry);
    else list.set(entry[0], [entry]);
  }
  return list;
}

export function dropStopwords({ terms, lineEnds }: Tokens, words: string[], list: StopList): Tokens {
  const kept: Tokens = { terms: [], lineEnds: [] };
  let index = 0;
  for (const end of lineEnds) {
    const isHere = (entry: string[]): boolean =>
      index + entry.length <= end && entry.every((word, offset) => word === words[terms[index + offset]]);
    while (index < end) {
      const entry = list.get(words[terms[index]])?.find(isHere);
      if (entry) index += entry.length;
      else kept.terms.push(terms[index++]);
    }
    if (kept.terms.length > (kept.lineEnds.at(-1) ?? 0)) kept.lineEnds.push(kept.terms.length);
  }
  return kept;
}
