import {
  analyze,
  checkOptions,
  chooseTagger,
  firstStart,
  type Input,
  int32Array,
  METHOD_RULES,
  type MethodOptions,
  toKeyword,
} from '@keygist/core';
import { inDegree, inStrength } from '@keygist/graph';
import { englishTagger } from '@keygist/tagger-en';
import { associationGraph } from './association-graph.js';
import { singleWords } from './topic-centrality.js';

export type TopicGraphOptions = Pick<MethodOptions, 'language' | 'stopwords' | 'tagger'>;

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
  /** The two words' lexical association. */
  weight: number;
}

export interface TopicGraph {
  /** In order of first appearance. */
  vertices: TopicVertex[];
  edges: TopicEdge[];
  /** Over all pairs of content words. A pair above it is closely associated. */
  meanAssociation: number;
  /** Over all content words. A word that reaches it, rounded down, is a vertex. */
  meanAssociationFrequency: number;
}

const RULES = { language: METHOD_RULES.language, stopwords: METHOD_RULES.stopwords, tagger: METHOD_RULES.tagger };

/** The topic association graph as plain data, for drawing or further analysis. */
export function topicGraph(input: Input, options: TopicGraphOptions = {}): TopicGraph {
  checkOptions('topicGraph', options, RULES);
  const document = analyze(input, { language: options.language, stopwords: options.stopwords });
  const tagger = chooseTagger(document, options.tagger, englishTagger);
  const { graph, topical, frequencies, meanAssociation, meanFrequency } = associationGraph(document, tagger);
  const words = singleWords(document, topical);
  const degrees = inDegree(graph);
  const strengths = inStrength(graph);
  const vertexOfTerm = int32Array(document.termCount);
  const vertices = Array.from({ length: words.count }, (_, vertex) => {
    const term = document.terms[firstStart(words, vertex)];
    vertexOfTerm[term] = vertex;
    const word = toKeyword(document, words, vertex, strengths[term]).text;
    return { word, associationFrequency: frequencies[term], degree: degrees[term], strength: strengths[term] };
  });
  const edges = Array.from(graph.weights, (weight, edge) => ({
    source: vertexOfTerm[graph.sources[edge]],
    target: vertexOfTerm[graph.targets[edge]],
    weight,
  }));
  return { vertices, edges, meanAssociation, meanAssociationFrequency: meanFrequency };
}
