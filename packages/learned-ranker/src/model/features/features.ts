import { firstStart, frequencyOf, sentencesOf } from '@keygist/core';
import { Cue, CUES, SHAPE_CUES, WEIGHT_STEP, ZERO_LEVEL } from '../cues.js';
import { labelRate, timesLabelled } from '../lexicon.js';
import { UNSCORED } from '../shortlist.js';
import { FEATURES, placesOf } from './columns.js';
import type { Facts } from './facts.js';
import { TALLIES, Tally } from './surroundings.js';

const Column = placesOf(FEATURES);
const NEVER = 1e9;
/** Above twice the commonness of any word. */
const COMMONEST_PAIR = 26;

function writeSpelling(facts: Facts, phrase: number, out: Float32Array, at: number): void {
  const { document, phrases } = facts;
  const { traits, acronyms } = facts.evidence;
  const { margins } = facts.shortlist;
  const start = firstStart(phrases, phrase);
  const last = start + phrases.lengths[phrase] - 1;
  let letters = 0;
  let stopWords = 0;
  for (let token = start; token <= last; token++) {
    letters += traits.letters(token);
    stopWords += 1 - document.content[token];
  }
  const twin = acronyms.size > 0 ? acronyms.get(phrase) : undefined;
  out[at + Column.words] = phrases.lengths[phrase];
  out[at + Column.letters] = letters;
  out[at + Column.firstLetters] = traits.letters(start);
  out[at + Column.lastLetters] = traits.letters(last);
  out[at + Column.innerStopWords] = stopWords;
  out[at + Column.casing] = document.words[last].casing;
  out[at + Column.hyphen] = 2 * Number(traits.hyphenated(last)) + Number(traits.hyphenated(start));
  out[at + Column.acronymFrequency] = twin === undefined ? 0 : frequencyOf(phrases, twin);
  out[at + Column.behindTwin] = twin === undefined ? -NEVER : margins[twin] - margins[phrase];
  out[at + Column.lastTag] = facts.evidence.tags[last];
  out[at + Column.firstTag] = facts.evidence.tags[start];
}

function writePlaces(
  { document, phrases, evidence: { shrink } }: Facts,
  sentences: Int32Array,
  phrase: number,
  out: Float32Array,
  at: number,
): void {
  const { starts, offsets } = phrases;
  const start = firstStart(phrases, phrase);
  const frequency = frequencyOf(phrases, phrase);
  out[at + Column.frequency] = shrink * frequency;
  out[at + Column.density] = frequency / document.length;
  out[at + Column.frequencyByWords] = frequency * phrases.lengths[phrase] * Math.sqrt(shrink / document.length);
  out[at + Column.firstToken] = shrink * start;
  out[at + Column.firstShare] = start / document.length;
  out[at + Column.firstSentence] = shrink * sentences[start];
  out[at + Column.secondToken] = frequency > 1 ? shrink * starts[offsets[phrase] + 1] : NEVER;
  out[at + Column.lastShare] = starts[offsets[phrase + 1] - 1] / document.length;
}

function writeWordStatistics(facts: Facts, phrase: number, out: Float32Array, at: number): void {
  const { phrases } = facts;
  const { terms, content, length } = facts.document;
  const { termCounts, commonness, shrink, style, labelLevels } = facts.evidence;
  const { termMass } = facts.relatives;
  const start = firstStart(phrases, phrase);
  const end = start + phrases.lengths[phrase];
  const frequency = frequencyOf(phrases, phrase);
  const first = terms[start];
  const last = terms[end - 1];
  let leastMass = termMass[first];
  let leastCommon = commonness[first];
  let mostCommon = leastCommon;
  let leastCount = termCounts[first];
  let mostCount = leastCount;
  let inTitle = Number(first < style.titleTerms);
  for (let token = start + 1; token < end; token++) {
    inTitle += Number(terms[token] < style.titleTerms);
    if (!content[token]) continue;
    leastCount = Math.min(leastCount, termCounts[terms[token]]);
    mostCount = Math.max(mostCount, termCounts[terms[token]]);
    leastMass = Math.min(leastMass, termMass[terms[token]]);
    leastCommon = Math.min(leastCommon, commonness[terms[token]]);
    mostCommon = Math.max(mostCommon, commonness[terms[token]]);
  }
  out[at + Column.timesLabelled] = timesLabelled(labelLevels[phrase]);
  out[at + Column.labelRate] = labelRate(labelLevels[phrase]);
  out[at + Column.cohesion] = (2 * frequency) / (termCounts[first] + termCounts[last]);
  out[at + Column.countFirst] = shrink * termCounts[first];
  out[at + Column.countLast] = shrink * termCounts[last];
  out[at + Column.countLeast] = shrink * leastCount;
  out[at + Column.countMost] = shrink * mostCount;
  out[at + Column.titleShare] = inTitle / (end - start);
  out[at + Column.commonnessLast] = commonness[last];
  out[at + Column.massFirst] = termMass[first];
  out[at + Column.massLast] = termMass[last];
  out[at + Column.massLeast] = leastMass;
  out[at + Column.commonnessFirst] = commonness[first];
  out[at + Column.commonnessLeast] = leastCommon;
  out[at + Column.commonnessMost] = mostCommon;
  out[at + Column.tfIdf] =
    frequency * (COMMONEST_PAIR - commonness[first] - commonness[last]) * Math.sqrt(shrink / length);
}

function writeStems({ document, phrases, evidence }: Facts, phrase: number, out: Float32Array, at: number): void {
  const { terms, content } = document;
  const { stemOf, stemCounts, titleEnd, titleStems } = evidence.stems;
  const { shrink } = evidence;
  const start = firstStart(phrases, phrase);
  const end = start + phrases.lengths[phrase];
  let leastCount = NEVER;
  let latest = 0;
  let inTitle = 0;
  for (let token = start; token < end; token++) {
    const stem = stemOf[terms[token]];
    inTitle += Number(stem < titleStems);
    if (!content[token]) continue;
    leastCount = Math.min(leastCount, stemCounts[stem]);
    latest = Math.max(latest, stem);
  }
  out[at + Column.stemCountFirst] = shrink * stemCounts[stemOf[terms[start]]];
  out[at + Column.stemCountLast] = shrink * stemCounts[stemOf[terms[end - 1]]];
  out[at + Column.stemCountLeast] = shrink * leastCount;
  out[at + Column.stemOrderLast] = shrink * stemOf[terms[end - 1]];
  out[at + Column.stemOrderMost] = shrink * latest;
  out[at + Column.stemsInTitle] = titleEnd > 0 ? inTitle / (end - start) : -1;
  out[at + Column.titlePlace] = end <= titleEnd ? 1 : start < titleEnd ? -1 : 0;
}

function writeSurroundings({ tallies, phrases, shortlist }: Facts, row: number, out: Float32Array, at: number): void {
  const from = row * TALLIES;
  const { shrink } = shortlist.evidence;
  const each = 1 / frequencyOf(phrases, shortlist.rows[row]);
  out[at + Column.inIntroduction] = shrink * tallies[from + Tally.Introduction];
  out[at + Column.inEnding] = shrink * tallies[from + Tally.Ending];
  out[at + Column.inHeadings] = shrink * tallies[from + Tally.InHeading];
  out[at + Column.wholeCount] = shrink * tallies[from + Tally.Whole];
  out[at + Column.inTitle] = tallies[from + Tally.InTitle];
  out[at + Column.spread] = tallies[from + Tally.Parts];
  out[at + Column.asNoun] = each * tallies[from + Tally.AsNoun];
  out[at + Column.asProperNoun] = each * tallies[from + Tally.AsProperNoun];
  out[at + Column.afterDeterminer] = each * tallies[from + Tally.AfterDeterminer];
  out[at + Column.afterPreposition] = each * tallies[from + Tally.AfterPreposition];
  out[at + Column.beforeVerb] = each * tallies[from + Tally.BeforeVerb];
  out[at + Column.afterLink] = each * tallies[from + Tally.AfterLink];
  out[at + Column.beforeLink] = each * tallies[from + Tally.BeforeLink];
  out[at + Column.oblique] = tallies[from + Tally.Oblique];
  out[at + Column.whole] = each * tallies[from + Tally.Whole];
  out[at + Column.openRight] = each * tallies[from + Tally.OpenRight];
  out[at + Column.nounLeft] = each * tallies[from + Tally.NounLeft];
  out[at + Column.named] = each * tallies[from + Tally.Named];
  out[at + Column.inName] = each * tallies[from + Tally.InName];
  out[at + Column.afterStopWord] = each * tallies[from + Tally.AfterStop];
  out[at + Column.listed] = each * tallies[from + Tally.Listed];
  out[at + Column.prose] = each * tallies[from + Tally.Prose];
  out[at + Column.sentenceStart] = each * tallies[from + Tally.SentenceStart];
  out[at + Column.inflected] = each * tallies[from + Tally.Inflected];
}

function writeStanding({ shortlist, relatives, phrases }: Facts, row: number, out: Float32Array, at: number): void {
  const { margins, rows } = shortlist;
  const phrase = rows[row];
  const longer = relatives.bestLonger[row];
  const shorter = relatives.bestShorter[row];
  out[at + Column.margin] = margins[phrase];
  out[at + Column.rank] = row;
  out[at + Column.rankInLength] = relatives.rankInLength[row];
  out[at + Column.rankInFamily] = relatives.rankInFamily[row];
  out[at + Column.behindBest] = margins[rows[0]] - margins[phrase];
  out[at + Column.behindLonger] = longer === UNSCORED ? UNSCORED : longer - margins[phrase];
  out[at + Column.behindShorter] = shorter === UNSCORED ? UNSCORED : shorter - margins[phrase];
  out[at + Column.relativeFrequency] = frequencyOf(phrases, phrase) / relatives.topFrequency;
  out[at + Column.bestLonger] = longer;
  out[at + Column.bestShorter] = shorter;
  out[at + Column.insideLonger] = relatives.longerFrequency[row] / frequencyOf(phrases, phrase);
}

/** Each of these columns sums the weights that the first stage gave the cues about one part of the phrase. */
const CUE_SUMS: readonly (readonly [column: number, cues: readonly number[]])[] = [
  [Column.shapeCues, SHAPE_CUES.map((name) => Cue[name])],
  [Column.phraseCues, [Cue.phrase, Cue.firstPair, Cue.lastPair]],
  [Column.wholeCues, [Cue.phrase, Cue.labelInVoice, Cue.phraseInVoice, Cue.lastInVoice]],
  [Column.firstWordCues, [Cue.firstWord, Cue.firstAnywhere, Cue.firstSuffix]],
  [Column.lastWordCues, [Cue.lastWord, Cue.lastAnywhere, Cue.lastSuffix]],
  [Column.innerWordCues, [Cue.secondWord, Cue.secondLastWord]],
  [Column.leftCues, [Cue.leftTag, Cue.leftWord, Cue.leftPair, Cue.droppedWord, Cue.governor]],
  [Column.rightCues, [Cue.rightTag, Cue.rightWord, Cue.rightPair]],
  [Column.tagCues, [Cue.tags, Cue.context]],
];

function writeCueWeights({ shortlist }: Facts, row: number, out: Float32Array, at: number): void {
  const { levels, margins, rows } = shortlist;
  for (let part = 0; part < CUE_SUMS.length; part++) {
    const cues = CUE_SUMS[part][1];
    let sum = 0;
    for (let cue = 0; cue < cues.length; cue++) sum += levels[row * CUES.length + cues[cue]] - ZERO_LEVEL;
    out[at + CUE_SUMS[part][0]] = WEIGHT_STEP * sum;
  }
  out[at + Column.wordCues] = margins[rows[row]] - out[at + Column.shapeCues];
}

function writeDocument({ document, relatives, evidence: { style } }: Facts, out: Float32Array, at: number): void {
  out[at + Column.documentLength] = document.length;
  out[at + Column.documentSentences] = document.sentenceCount;
  out[at + Column.documentMass] = relatives.mass;
  out[at + Column.loneMass] = relatives.loneMass / relatives.mass;
  out[at + Column.properShare] = style.properShare;
  out[at + Column.pronounShare] = style.pronounShare;
  out[at + Column.authorShare] = style.authorShare;
  out[at + Column.speakerShare] = style.speakerShare;
  out[at + Column.questionShare] = style.questionShare;
  out[at + Column.titleLength] = document.bodyToken;
  out[at + Column.sentenceLength] = document.length / document.sentenceCount;
  out[at + Column.termShare] = document.termCount / document.length;
  out[at + Column.meanCommonness] = style.meanCommonness;
  out[at + Column.contentShare] = style.contentShare;
}

/** Writes all `FEATURES` of the shortlist into `out`, row by row, from the row `first`. */
export function writeFeatures(facts: Facts, out: Float32Array, first: number): void {
  const { rows } = facts.shortlist;
  const sentences = sentencesOf(facts.document);
  for (let row = 0, at = first * FEATURES.length; row < rows.length; row++, at += FEATURES.length) {
    writeSpelling(facts, rows[row], out, at);
    writePlaces(facts, sentences, rows[row], out, at);
    writeWordStatistics(facts, rows[row], out, at);
    writeStems(facts, rows[row], out, at);
    writeSurroundings(facts, row, out, at);
    writeStanding(facts, row, out, at);
    writeDocument(facts, out, at);
    writeCueWeights(facts, row, out, at);
  }
}
