import {
  analyze,
  type Document,
  firstStart,
  type Input,
  int32Array,
  type LengthOptions,
  markByTag,
  type MethodOptions,
  type Tagger,
} from '@keygist/core';
import { checkOptions, chooseTagger, LITERAL_RULE, METHOD_RULES, toKeyword } from '@keygist/core/internal';
import { englishTagger } from '@keygist/tagger-en';
import { associationGraph, forEachEdge, isOpenClass } from './association-graph.js';
import { associationOf } from './associations.js';
import { singleWords } from './topic-centrality.js';

export type TopicGraphOptions = Pick<MethodOptions, 'language' | 'stopwords' | 'tagger'> & Partial<LengthOptions>;

export interface TopicVertex {
  /** As the text most often writes it. */
  word: string;
  /** How many words it is closely associated with, vertices or not. */
  associationFrequency: number;
  /** The number of edges into it. */
  degree: number;
  /** The summed weight of the edges into it. */
  strength: number;
}

export interface TopicEdge {
  /** Indices into `vertices`. */
  source: number;
  target: number;
  /** The two words' lexical association. In a long text it is multiplied by the number of sentences that they share. */
  weight: number;
}

export interface Association {
  words: [string, string];
  /** Of the sentences that hold either word, the share that hold both. */
  weight: number;
}

export interface TopicGraph {
  /** In order of first appearance. */
  vertices: TopicVertex[];
  edges: TopicEdge[];
  /** Every closely associated pair of words, vertices or not. */
  associations: Association[];
  /** Over all pairs of content words. A pair above it is closely associated. */
  meanAssociation: number;
  /** Over all content words. A word that reaches it, rounded down, is a vertex. */
  meanAssociationFrequency: number;
}

const RULES = {
  language: METHOD_RULES.language,
  stopwords: METHOD_RULES.stopwords,
  tagger: METHOD_RULES.tagger,
  literal: LITERAL_RULE,
};

/** Each content word as the text most often writes it, by term, in order of first appearance. */
function spellTerms(document: Document, tagger: Tagger | undefined): Map<number, string> {
  const words = singleWords(document, markByTag(document, tagger, isOpenClass));
  const spellings = new Map<number, string>();
  for (let word = 0; word < words.count; word++) {
    spellings.set(document.terms[firstStart(words, word)], toKeyword(document, words, word, 0).text);
  }
  return spellings;
}

/** The topic association graph as plain data, for drawing or further analysis. */
export function topicGraph(input: Input, options: TopicGraphOptions = {}): TopicGraph {
  checkOptions('topicGraph', options, RULES);
  const document = analyze(input, { language: options.language, stopwords: options.stopwords });
  const tagger = chooseTagger(document, options.tagger, englishTagger);
  const graph = associationGraph(document, tagger, options);
  const { topical, frequencies, pairs, close, meanAssociation, meanFrequency } = graph;
  const spellings = spellTerms(document, tagger);
  const wordOf = (term: number): string => spellings.get(term) as string;

  const topicalTerms = new Set(document.terms.filter((_, token) => topical[token]));
  const vertexOfTerm = int32Array(document.termCount);
  const vertices = Array.from(topicalTerms, (term, vertex): TopicVertex => {
    vertexOfTerm[term] = vertex;
    return { word: wordOf(term), associationFrequency: frequencies[term], degree: 0, strength: 0 };
  });
  const edges: TopicEdge[] = [];
  forEachEdge(graph, (source, target, weight) => {
    edges.push({ source: vertexOfTerm[source], target: vertexOfTerm[target], weight });
    vertices[vertexOfTerm[target]].degree++;
    vertices[vertexOfTerm[target]].strength += weight;
  });
  const associations: Association[] = [];
  for (const block of pairs.blocks) {
    for (let pair = 0; pair < block.count; pair++) {
      const weight = associationOf(pairs, block, pair);
      if (weight > close)
        associations.push({ words: [wordOf(block.terms[pair]), wordOf(block.partners[pair])], weight });
    }
  }
  return { vertices, edges, associations, meanAssociation, meanAssociationFrequency: meanFrequency };
}
