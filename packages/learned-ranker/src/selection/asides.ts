import { type Document, firstStart, frequencyOf, occurrencesOf, Tag } from '@keygist/core';
import { Casing, continues, isNoun, isWord, toLower } from '@keygist/core/internal';
import type { Candidates } from '../candidates/candidates.js';
import { isNamed } from '../candidates/edges.js';
import type { Verdict } from '../model/score.js';

/** The share of its score that an aside keeps. */
const KEPT = 0.15;
/** A name that stands more often than this is no longer said in passing. */
const PASSING = 3;
/** The same for a speaker's, since the people of a play are what it is about. */
const PASSING_SPEAKER = 15;
/** A longer text is not about someone whom it names only once. */
const ARTICLE_TOKENS = 1000;
const INITIAL = 'J.'.length;
const VERBS_PER_NOUN = 4;
/** With more lone capitals than this, a text uses them as symbols. */
const MOST_LETTERS = 2;

function isLetter({ words, content }: Document, token: number): boolean {
  return content[token] === 1 && words[token].text.length === 1 && words[token].casing === Casing.Upper;
}

function usesSymbols(document: Document): boolean {
  const letters = new Set<number>();
  for (let token = 0; token < document.length && letters.size <= MOST_LETTERS; token++) {
    if (isLetter(document, token)) letters.add(document.terms[token]);
  }
  return letters.size > MOST_LETTERS;
}

/** Whether a word is a verb as often as not, and an article or adjective seldom shows it to be a noun. */
function isMostlyVerb({ tags, phrases }: Candidates, word: number): boolean {
  let verbs = 0;
  let nouns = 0;
  for (let at = phrases.offsets[word]; at < phrases.offsets[word + 1]; at++) {
    const token = phrases.starts[at];
    if (isNoun(tags[token]) && (tags[token - 1] === Tag.Determiner || tags[token - 1] === Tag.Adjective)) nouns++;
    if (tags[token] === Tag.Verb) verbs++;
  }
  return 2 * verbs >= frequencyOf(phrases, word) && VERBS_PER_NOUN * nouns < verbs;
}

/** Whether a name stands here as a person's does: it acts, is spoken to or signs. */
function standsAsPerson({ document, tags }: Candidates, start: number, end: number): boolean {
  for (let token = start; token < end; token++) {
    const { casing, text } = document.words[token];
    if (tags[token] !== Tag.ProperNoun || (casing === Casing.Upper && text.length > INITIAL)) return false;
  }
  const isBreak = (token: number, gap: number): boolean =>
    !continues(document, gap) || !isWord(document, token) || tags[token] === Tag.Conjunction;
  return isBreak(start - 1, start) && (isBreak(end, end) || tags[end] === Tag.Verb || tags[end] === Tag.Auxiliary);
}

/** Whether the phrase is a person's name, as far as its surroundings tell. */
function isPerson(candidates: Candidates, phrase: number): boolean {
  const { phrases, document } = candidates;
  const starts = occurrencesOf(phrases, phrase);
  const isPlace = (start: number): boolean => document.language.placeWords.has(document.words[start - 1]?.lower);
  return (
    !starts.some(isPlace) && starts.some((start) => standsAsPerson(candidates, start, start + phrases.lengths[phrase]))
  );
}

/** The speakers' labels, and each word of them. */
function namesOfSpeakers({ speakers, language }: Document): Set<string> {
  const labels = [...new Set(speakers)].map((speaker) => toLower(speaker ?? '', language));
  return new Set(labels.flatMap((label) => [label, ...label.split(/,? /)]));
}

/**
 * Lowers the scores of phrases that look like topics and are none: those who take part in a meeting or a message, a
 * verb that was taken for a noun, and the symbols of a formula. No labelled text has enough of them to teach the model.
 */
export function lowerAsides(candidates: Candidates, { shortlisted, personal }: Verdict, scores: Float64Array): void {
  const { document, phrases, index } = candidates;
  const speakers = document.speakers.length > 0 ? namesOfSpeakers(document) : undefined;
  let symbols: boolean | undefined;
  const isAside = (phrase: number, start: number, length: number, frequency: number): boolean => {
    if (length === 1 && isMostlyVerb(candidates, phrase)) return true;
    if (start < document.bodyToken) return false;
    if (length === 1 && isLetter(document, start)) return (symbols ??= usesSymbols(document));
    if (speakers && frequency <= PASSING_SPEAKER && (length > 1 || isNamed(candidates, start, start + 1))) {
      const words = document.words.slice(start, start + length);
      if (speakers.has(words.map(({ lower }) => lower).join(' '))) return true;
    }
    const byline = length > 1 && frequency === 1 && document.length > ARTICLE_TOKENS;
    const passing = byline || (personal && frequency <= PASSING);
    return passing && isNamed(candidates, start, start + length) && isPerson(candidates, phrase);
  };
  for (const phrase of shortlisted) {
    const start = firstStart(phrases, phrase);
    const end = start + phrases.lengths[phrase];
    const frequency = frequencyOf(phrases, phrase);
    if (!isAside(phrase, start, end - start, frequency)) continue;
    // Its fragments sink with it, or they would take its place.
    for (let from = start; from < end; from++) {
      for (let to = from + 1; to <= end; to++) {
        const part = index.find(from, to);
        if (part >= 0 && frequencyOf(phrases, part) === frequency) scores[part] *= KEPT;
      }
    }
  }
}
