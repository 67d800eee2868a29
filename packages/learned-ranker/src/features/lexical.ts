import { type Cue, CUES, weightOf } from '../cues.js';
import { type Feature, ofDocument, ofFirstWord, ofLastWord, ofLeastWord, share } from './feature.js';
import { Tally } from './surroundings.js';

/** The summed weights that the first stage gave some of the row's cues. */
const cueWeight =
  (...names: Cue[]): Feature =>
  ({ shortlist: { cues, cueOffsets, model } }) => {
    const places = names.map((name) => CUES.indexOf(name));
    return ({ row }) => {
      let sum = 0;
      for (const place of places) sum += weightOf(model.weights, cues[cueOffsets[row] + place]);
      return sum;
    };
  };

/** Features that read tags, or statistics of one language's words. */
export const LEXICAL = {
  nounLeft: share(Tally.NounLeft),
  inflected: share(Tally.Inflected),
  firstTag:
    ({ evidence }) =>
    ({ start }) =>
      evidence.tags[start],
  commonnessFirst: ofFirstWord(({ evidence }) => evidence.commonness),
  commonnessLast: ofLastWord(({ evidence }) => evidence.commonness),
  commonnessLeast: ofLeastWord(({ evidence }) => evidence.commonness),
  commonnessMost: ofLeastWord(({ evidence }) => evidence.commonness, -1),
  tfIdf:
    ({ document: { terms, length }, evidence: { commonness } }) =>
    ({ start, end, frequency }) =>
      (frequency * (26 - commonness[terms[start]] - commonness[terms[end - 1]])) / Math.sqrt(length),
  phraseCues: cueWeight('phrase', 'firstPair', 'lastPair'),
  firstWordCues: cueWeight('firstWord', 'firstAnywhere', 'firstSuffix'),
  lastWordCues: cueWeight('lastWord', 'lastAnywhere', 'lastSuffix'),
  innerWordCues: cueWeight('secondWord', 'secondLastWord'),
  leftCues: cueWeight('leftWord', 'leftPair', 'leftTag', 'droppedWord', 'governor'),
  rightCues: cueWeight('rightWord', 'rightTag', 'rightPair'),
  tagCues: cueWeight('tags', 'context'),
  wordCues: cueWeight(
    'phrase',
    'firstPair',
    'lastPair',
    'firstWord',
    'firstAnywhere',
    'firstSuffix',
    'lastWord',
    'lastAnywhere',
    'lastSuffix',
    'secondWord',
    'secondLastWord',
  ),
  properShare: ofDocument(({ style }) => style.properShare),
  pronounShare: ofDocument(({ style }) => style.pronounShare),
  authorShare: ofDocument(({ style }) => style.authorShare),
  meanCommonness: ofDocument(({ style }) => style.meanCommonness),
  contentShare: ofDocument(({ style }) => style.contentShare),
} satisfies Record<string, Feature>;
