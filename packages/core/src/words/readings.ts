import type { Language } from '@keygist/languages';
import type { Document } from '../document/document.js';
import { perWord } from '../document/memo.js';
import { type Cut, hostOf, type Word } from './word.js';

const LONGEST_CLITIC = 12;

/** One way to read a spelling: whole, or as a host with clitics. */
export interface Reading extends Cut {
  /** The host's key. */
  readonly key: string;
  /** Whether the language knows the host as a word. */
  readonly known: boolean;
  /** Whether the cut needs evidence. */
  readonly doubtful: boolean;
}

const NO_READINGS: readonly Reading[] = [];

type Joint = (lower: string, at: number) => boolean;

/** Turns a pattern into a test of one place in a word, so that shorter clitics are found beside the longest. */
function jointOf(pattern: RegExp | undefined, around: (source: string) => string): Joint {
  if (!pattern) return () => false;
  const sticky = new RegExp(around(pattern.source), pattern.unicode ? 'uy' : 'y');
  return (lower, at) => {
    sticky.lastIndex = at;
    return sticky.test(lower);
  };
}

const prefixJoint = (pattern?: RegExp): Joint => jointOf(pattern, (source) => `(?<=${source})`);
const suffixJoint = (pattern?: RegExp): Joint => jointOf(pattern, (source) => source);

export function hasClitics({ prefixes, suffixes, doubtfulPrefixes, doubtfulSuffixes }: Language): boolean {
  return (prefixes ?? suffixes ?? doubtfulPrefixes ?? doubtfulSuffixes) !== undefined;
}

function createReader(language: Language): (word: Word) => readonly Reading[] {
  const { fold } = language;
  const hosts = new Set([...language.hosts].map((host) => fold(host)));
  const [endsPrefix, mayEndPrefix] = [language.prefixes, language.doubtfulPrefixes].map(prefixJoint);
  const [startsSuffix, mayStartSuffix] = [language.suffixes, language.doubtfulSuffixes].map(suffixJoint);
  const patterns = [language.prefixes, language.doubtfulPrefixes, language.suffixes, language.doubtfulSuffixes];
  const hasDoubts = (language.doubtfulPrefixes ?? language.doubtfulSuffixes) !== undefined;
  return (word) => {
    const { lower } = word;
    const mayBeCut = patterns.some((pattern) => pattern?.test(lower));
    if (word.stop || !(mayBeCut || hasDoubts)) return NO_READINGS;
    const readings: Reading[] = [{ before: 0, after: 0, key: word.key, known: hosts.has(word.key), doubtful: false }];
    const add = (cut: Cut, doubtful: boolean): void => {
      const key = fold(hostOf(lower, cut));
      readings.push({ before: cut.before, after: cut.after, key, known: hosts.has(key), doubtful });
    };
    const longest = mayBeCut ? Math.min(lower.length - 1, LONGEST_CLITIC) : 0;
    for (let size = 1; size <= longest; size++) {
      if (endsPrefix(lower, size)) add({ before: size, after: 0 }, false);
      else if (mayEndPrefix(lower, size)) add({ before: size, after: 0 }, true);
      if (startsSuffix(lower, lower.length - size)) add({ before: 0, after: size }, false);
      else if (mayStartSuffix(lower, lower.length - size)) add({ before: 0, after: size }, true);
    }
    return readings;
  };
}

const readers = new WeakMap<Language, ReturnType<typeof createReader>>();

/**
 * The ways to read a word, from the whole word to the shortest host. A stop word has none, and neither has a word with
 * no clitic, unless it may be the host of a doubtful one.
 */
export const readingsOf = perWord((word, { language }: Pick<Document, 'language' | 'vocabulary'>) =>
  readers.getOrInsertComputed(language, createReader)(word),
);
