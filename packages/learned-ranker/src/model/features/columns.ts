/** The forest's columns. Saved models name their features, so a name must keep its meaning for good. */
export const FEATURES = [
  // The phrase as written
  'words', 'letters', 'firstLetters', 'lastLetters', 'innerStopWords', 'casing', 'hyphen', 'acronymFrequency',
  'inflected', 'firstTag', 'lastTag', 'oblique',
  // How often and where it stands
  'frequency', 'density', 'frequencyByWords', 'cohesion', 'countFirst', 'countLast',
  'firstToken', 'firstShare', 'firstSentence', 'secondToken', 'lastShare', 'inIntroduction', 'inEnding', 'inHeadings',
  'inTitle', 'titleShare', 'relativeFrequency', 'spread', 'countLeast', 'countMost',
  'stemCountFirst', 'stemCountLast', 'stemCountLeast', 'stemOrderLast', 'stemOrderMost', 'stemsInTitle', 'titlePlace',
  // What surrounds it
  'wholeCount', 'whole', 'openRight', 'named', 'inName', 'afterStopWord', 'listed', 'prose', 'sentenceStart',
  'nounLeft', 'asNoun', 'asProperNoun', 'afterDeterminer', 'afterPreposition', 'beforeVerb', 'afterLink', 'beforeLink',
  // What the first stage made of it and of its rivals
  'margin', 'rank', 'behindBest', 'behindLonger', 'behindShorter', 'bestLonger', 'bestShorter', 'insideLonger',
  'massFirst', 'massLast', 'massLeast', 'behindTwin', 'rankInLength', 'rankInFamily', 'shapeCues', 'wordCues',
  // The document
  'documentLength', 'documentSentences', 'documentMass', 'loneMass',
  'properShare', 'pronounShare', 'authorShare', 'meanCommonness', 'contentShare',
  'speakerShare', 'questionShare', 'titleLength', 'sentenceLength', 'termShare',
  // What training taught of its words
  'commonnessFirst', 'commonnessLeast', 'commonnessMost', 'tfIdf',
  'phraseCues', 'firstWordCues', 'lastWordCues', 'innerWordCues', 'leftCues', 'rightCues', 'tagCues',
  'wholeCues', 'commonnessLast', 'timesLabelled', 'labelRate',
] as const; // prettier-ignore

/** Each name's place in its list. */
export function placesOf<Name extends string>(names: readonly Name[]): Readonly<Record<Name, number>> {
  return Object.fromEntries(names.map((name, place) => [name, place])) as Record<Name, number>;
}

/** The column of a feature that a saved model names, or -1. */
export function placeOfFeature(name: string): number {
  return (FEATURES as readonly string[]).indexOf(name);
}
