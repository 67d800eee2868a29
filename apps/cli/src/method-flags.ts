import { extractors, summaryMethods, taggerNames } from '@keygist/all';
import { assignments, choice, list, number, numberOrWord, single, text, toggle } from './flags.js';

const OUTSIDE = "or your own extractor's file or package";

export const KEYWORD_METHODS = [...extractors.keys()];
export const KEYWORD_METHOD_HELP = `${KEYWORD_METHODS.join(', ')}, ${OUTSIDE}`;
export const SUMMARY_METHOD_HELP = `${summaryMethods.join(', ')}, ${OUTSIDE}`;

export const LANGUAGE_FLAGS = {
  language: text('CODE', "a code such as fr (default: the record's language field, or else detected)"),
  tagger: choice(taggerNames, 'the English part-of-speech tagger'),
};

/** Options that only some methods have. */
export const OWN_FLAGS = {
  extractors: list('NAME', "the ensemble's members, each named as for --method"),
  window: number('N', 'for methods on a word graph: link words within a window of this many'),
  selection: text('NAME', "for TextRank: phrases, or words for the paper's literal selection"),
  weighting: text('NAME', 'for topic centrality: strength or degree'),
  literal: toggle('the method as its paper has it, at any length'),
};

const STEERING_FLAGS = {
  focus: list('TERM', 'pull the results toward these words or phrases'),
  diversity: number('D', 'from 0 to 1: how much a result loses for repeating better ones'),
};

const METHOD_FLAGS = {
  ...STEERING_FLAGS,
  ...LANGUAGE_FLAGS,
  stopwords: text('FILE', "replace the language's stop list with these words"),
  addStopwords: text('FILE', 'add these words to the stop list'),
  removeStopwords: text('FILE', 'take these words off the stop list'),
  ...OWN_FLAGS,
  option: assignments("any other of a method's own options"),
};

const SELECTION_FLAGS = {
  top: number('N', "up to this many keywords, in place of the method's own threshold"),
  threshold: single('RULE', 'keep by mean, median, third or all, or from a least score', numberOrWord),
  minWords: number('N', 'the fewest words in a keyword'),
  maxWords: number('N', 'the most words in a keyword'),
  exclude: list('PHRASE', 'never return these, in any variant'),
};

export const LENGTH_FLAGS = {
  sentences: number('N', 'this many sentences (default: 3)'),
  words: number('N', 'whole sentences, up to this many words'),
  ratio: number('R', 'this share of the sentences, from 0 to 1'),
  chars: number('N', 'at most this many characters, as for a description'),
};

/** Options that every method takes, just as they are typed. */
export const COMMON_FLAGS = { ...SELECTION_FLAGS, ...LENGTH_FLAGS, ...STEERING_FLAGS, tagger: LANGUAGE_FLAGS.tagger };

export const KEYWORD_FLAGS = {
  ...SELECTION_FLAGS,
  model: text('FILE', 'a model from keygist train keywords'),
  ...METHOD_FLAGS,
};

export const SUMMARY_FLAGS = { ...LENGTH_FLAGS, ...METHOD_FLAGS };
