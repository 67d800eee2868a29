import { english } from '@keygist/languages/en';
import type { Signs } from '@keygist/languages/signs';
import { loadNgrams } from './detect-deferred.cjs';
import { allSigns, countStopwords, listersOf, ranked } from './detect-signs.js';

/** Stop words alone decide when one language has this share of the words, and leads any other by this many. */
const DECISIVE_SHARE = 0.2;
const DECISIVE_LEAD = 8;
/** Its lead must also be this many times the stop words that any other has and it lacks. */
const DECISIVE_RATIO = 2;

/** eld's model reads only some 350 bytes, so it is given words from all over the text. */
const MOST_WORDS = 45;
/** Added to the number of words in a share, so that one word in three proves little. */
const SMOOTHING = 2;

/** What the shares of stop words and of telltale spellings add to eld's score, which runs from 0 to 1. */
const STOP_WEIGHT = 0.1;
const TELLTALE_WEIGHT = 0.25;
/** A close call goes to English, and against a language that is hard to tell from a more written relative. */
const ENGLISH_FAVOUR = 0.1;
const DOUBT = 0.005;
/** A language that is like none that eld knows starts from at most this score, and rests on its words. */
const STRANGER_START = 0.55;
const STRANGER_DOUBT = 0.04;
const STRANGER_WEIGHT = 0.5;
const STRANGER_WORDS = 4;

/** A list of English terms can look like any language, so stop words or a clear lead must bear the verdict out. */
const LEAST_STOP_SHARE = 0.08;
const LEAST_LEAD_ON_ENGLISH = 0.15;
const LEAD_FOR_ONE_WORD = 0.5;

interface Evidence {
  readonly words: readonly string[];
  readonly latin: boolean;
  /** By language: its share of stop words, and eld's score. */
  readonly stops: ReadonlyMap<string, number>;
  readonly likeness: ReadonlyMap<string, number>;
}

function spread(words: readonly string[]): readonly string[] {
  const step = words.length / MOST_WORDS;
  return step <= 1 ? words : Array.from({ length: MOST_WORDS }, (_, at) => words[Math.floor(at * step)]);
}

function scoreOf({ code, takenFor, telltales }: Signs, { words, latin, stops, likeness }: Evidence): number {
  const stopShare = stops.get(code) ?? 0;
  const told = telltales ? words.filter((word) => telltales.test(word)).length / (words.length + SMOOTHING) : 0;
  const like = takenFor.reduce((most, known) => Math.max(most, likeness.get(known) ?? 0), likeness.get(code) ?? 0);
  if (like > 0) {
    const favour = code === english.code ? ENGLISH_FAVOUR : telltales ? -DOUBT : 0;
    return like + STOP_WEIGHT * stopShare + TELLTALE_WEIGHT * told + favour;
  }
  if (!latin || !telltales || takenFor.length > 0 || words.length < STRANGER_WORDS) return 0;
  return (
    Math.min(Math.max(...likeness.values()), STRANGER_START) - STRANGER_DOUBT + STRANGER_WEIGHT * (stopShare + told)
  );
}

function isDecisive(words: readonly string[], counts: readonly [string, number][]): boolean {
  const [[leader, most] = ['', 0], [, second] = ['', 0]] = counts;
  if (most < DECISIVE_SHARE * words.length || most - second < DECISIVE_LEAD) return false;
  const place = allSigns().findIndex(({ code }) => code === leader);
  const unlisted = countStopwords(words.filter((word) => !listersOf(word).includes(place)));
  return most - second >= DECISIVE_RATIO * Math.max(0, ...unlisted.values());
}

/** The code of the likeliest language for these lower-case words, or nothing if they show none of ours. */
export function identify(all: readonly string[], latin: boolean): string | undefined {
  const counts = ranked(countStopwords(all));
  if (isDecisive(all, counts)) return counts[0][0];

  // Where English is plainly the lesser part, its stop words would only sway the choice among the others.
  const isMixed = counts.length > 0 && counts[0][1] - (new Map(counts).get(english.code) ?? 0) >= DECISIVE_LEAD;
  const words = spread(isMixed ? all.filter((word) => word.length < 3 || !english.stopwords.has(word)) : all);
  const stops = new Map(counts.map(([code, count]) => [code, count / (all.length + SMOOTHING)]));
  const likeness = loadNgrams().likenessOf(words.join(' '));
  const evidence = { words, latin, stops, likeness };
  const scores = allSigns().map((signs) => scoreOf(signs, evidence));
  const score = Math.max(...scores);
  const { code } = allSigns()[scores.indexOf(score)];
  if (score <= 0) return undefined;
  if (!latin || code === english.code) return code;
  const borneOut = (stops.get(code) ?? 0) > Math.max(stops.get(english.code) ?? 0, LEAST_STOP_SHARE);
  const lead = score - (likeness.get(english.code) ?? 0);
  return borneOut || lead > LEAST_LEAD_ON_ENGLISH + LEAD_FOR_ONE_WORD / words.length ? code : undefined;
}
