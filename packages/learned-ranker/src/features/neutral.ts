import { Casing, frequencyOf, sentencesOf } from '@keygist/core';
import { UNSCORED } from '../shortlist.js';
import type { Facts } from './facts.js';
import { type Feature, ofDocument, ofFirstWord, ofLastWord, ofLeastWord, share, tally } from './feature.js';
import { Tally } from './surroundings.js';

const lastStart = ({ phrases }: Facts, phrase: number): number => phrases.starts[phrases.offsets[phrase + 1] - 1];

/** Features that need no tags and no word statistics. */
export const NEUTRAL = {
  words:
    () =>
    ({ start, end }) =>
      end - start,
  letters:
    ({ evidence: { traits } }) =>
    ({ start, end }) => {
      let sum = 0;
      for (let token = start; token < end; token++) sum += traits[token].letters;
      return sum;
    },
  firstLetters:
    ({ evidence }) =>
    ({ start }) =>
      evidence.traits[start].letters,
  lastLetters:
    ({ evidence }) =>
    ({ end }) =>
      evidence.traits[end - 1].letters,
  innerStopWords:
    ({ document }) =>
    ({ start, end }) => {
      let count = 0;
      for (let token = start + 1; token < end; token++) count += 1 - document.content[token];
      return count;
    },
  casing:
    ({ document }) =>
    ({ end }) =>
      document.words[end - 1].casing,
  acronym:
    ({ document }) =>
    ({ start }) =>
      Number(document.words[start].casing >= Casing.Upper),
  hyphen:
    ({ evidence: { traits } }) =>
    ({ start, end }) =>
      2 * Number(traits[end - 1].hyphenated) + Number(traits[start].hyphenated),
  frequency:
    () =>
    ({ frequency }) =>
      frequency,
  density:
    ({ document }) =>
    ({ frequency }) =>
      frequency / document.length,
  frequencyByWords:
    ({ document }) =>
    ({ frequency, start, end }) =>
      (frequency * (end - start)) / Math.sqrt(document.length),
  cohesion:
    ({ document: { terms }, evidence: { termCounts } }) =>
    ({ frequency, start, end }) =>
      (2 * frequency) / (termCounts[terms[start]] + termCounts[terms[end - 1]]),
  firstToken:
    () =>
    ({ start }) =>
      start,
  firstShare:
    ({ document }) =>
    ({ start }) =>
      start / document.length,
  firstSentence: ({ document }) => {
    const sentences = sentencesOf(document);
    return ({ start }) => sentences[start];
  },
  lastShare:
    (facts) =>
    ({ phrase }) =>
      lastStart(facts, phrase) / facts.document.length,
  spread:
    (facts) =>
    ({ phrase, start }) =>
      (lastStart(facts, phrase) - start) / facts.document.length,
  secondToken:
    ({ phrases }) =>
    ({ phrase, frequency }) =>
      frequency > 1 ? phrases.starts[phrases.offsets[phrase] + 1] : 1e9,
  openingWords: ({ document: { terms, sentenceStarts } }) => {
    // Terms are numbered as they first appear, so the opening's are those up to its greatest.
    const last = terms.subarray(0, Math.min(sentenceStarts[1], 20)).reduce((most, term) => Math.max(most, term), 0);
    return ({ start, end }) => {
      let count = 0;
      for (let token = start; token < end; token++) if (terms[token] <= last) count++;
      return count / (end - start);
    };
  },
  inIntroduction: tally(Tally.Introduction),
  inEnding: tally(Tally.Ending),
  inHeadings: tally(Tally.InHeading),
  wholeCount: tally(Tally.Whole),
  whole: share(Tally.Whole),
  openLeft: share(Tally.OpenLeft),
  openRight: share(Tally.OpenRight),
  named: share(Tally.Named),
  inName: share(Tally.InName),
  afterStopWord: share(Tally.AfterStop),
  afterShortStopWord: share(Tally.AfterShortStop),
  beforePunctuation: share(Tally.BeforePunctuation),
  listed: share(Tally.Listed),
  prose: share(Tally.Prose),
  sentenceStart: share(Tally.SentenceStart),
  acronymFrequency:
    ({ acronyms, phrases }) =>
    ({ phrase }) => {
      const other = acronyms.get(phrase);
      return other === undefined ? 0 : frequencyOf(phrases, other);
    },
  countFirst: ofFirstWord(({ evidence }) => evidence.termCounts),
  countLast: ofLastWord(({ evidence }) => evidence.termCounts),
  countLeast: ofLeastWord(({ evidence }) => evidence.termCounts),
  massFirst: ofFirstWord(({ relatives }) => relatives.termMass),
  massLast: ofLastWord(({ relatives }) => relatives.termMass),
  massLeast: ofLeastWord(({ relatives }) => relatives.termMass),
  margin:
    ({ shortlist }) =>
    ({ phrase }) =>
      shortlist.margins[phrase],
  rank:
    () =>
    ({ row }) =>
      row,
  behindBest:
    ({ shortlist: { margins, rows } }) =>
    ({ phrase }) =>
      margins[rows[0]] - margins[phrase],
  behindLonger:
    ({ shortlist, relatives: { bestLonger } }) =>
    ({ phrase }) =>
      bestLonger[phrase] === UNSCORED ? UNSCORED : bestLonger[phrase] - shortlist.margins[phrase],
  behindShorter:
    ({ shortlist, relatives: { bestShorter } }) =>
    ({ phrase }) =>
      bestShorter[phrase] === UNSCORED ? UNSCORED : bestShorter[phrase] - shortlist.margins[phrase],
  bestLonger:
    ({ relatives }) =>
    ({ phrase }) =>
      relatives.bestLonger[phrase],
  bestShorter:
    ({ relatives }) =>
    ({ phrase }) =>
      relatives.bestShorter[phrase],
  insideLonger:
    ({ relatives }) =>
    ({ phrase, frequency }) =>
      relatives.longerFrequency[phrase] / frequency,
  documentLength: ofDocument(({ document }) => document.length),
  documentSentences: ofDocument(({ document }) => document.sentenceCount),
  documentMass: ofDocument(({ relatives }) => relatives.mass),
} satisfies Record<string, Feature>;
