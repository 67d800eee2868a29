import {
  analyze,
  type Document,
  firstStart,
  type Input,
  int32Array,
  markByTag,
  type MethodOptions,
  type Tagger,
} from '@keygist/core';
import { checkOptions, chooseTagger, METHOD_RULES, toKeyword } from '@keygist/core/internal';
import { inDegree, inStrength } from '@keygist/graph';
import { englishTagger } from '@keygist/tagger-en';
import { type AssociationGraph, associationGraph, isOpenClass } from './association-graph.js';
import { associationOf } from './associations.js';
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

const RULES = { language: METHOD_RULES.language, stopwords: METHOD_RULES.stopwords, tagger: METHOD_RULES.tagger };

/** Each content word as the text most often writes it, by term, in order of first appearance. */
function spellTerms(document: Document, tagger: Tagger | undefined): Map<number, string> {
  const words = singleWords(document, markByTag(document, tagger, isOpenClass));
  const spellings = new Map<number, string>();
  for (let word = 0; word < words.count; word++) {
    spellings.set(document.terms[firstStart(words, word)], toKeyword(document, words, word, 0).text);
  }
  return spellings;
}

function listAssociations({ pairs, close }: AssociationGraph, spellings: Map<number, string>): Association[] {
  const associations: Association[] = [];
  for (const [term, word] of spellings) {
    for (let pair = pairs.offsets[term]; pair < pairs.offsets[term + 1]; pair++) {
      const weight = associationOf(pairs, term, pair);
      if (weight > close) associations.push({ words: [word, spellings.get(pairs.partners[pair]) as string], weight });
    }
  }
  return associations;
}

/** The topic association graph as plain data, for drawing or further analysis. */
export function topicGraph(input: Input, options: TopicGraphOptions = {}): TopicGraph {
  checkOptions('topicGraph', options, RULES);
  const document = analyze(input, { language: options.language, stopwords: options.stopwords });
  const tagger = chooseTagger(document, options.tagger, englishTagger);
  const found = associationGraph(document, tagger);
  const { graph, frequencies, meanAssociation, meanFrequency } = found;
  const spellings = spellTerms(document, tagger);
  const degrees = inDegree(graph);
  const strengths = inStrength(graph);
  const vertexOfTerm = int32Array(document.termCount);
  const vertices: TopicVertex[] = [];
  for (const [term, word] of spellings) {
    if (frequencies[term] < Math.floor(meanFrequency)) continue;
    vertexOfTerm[term] = vertices.length;
    vertices.push({ word, associationFrequency: frequencies[term], degree: degrees[term], strength: strengths[term] });
  }
  const edges = Array.from(graph.weights, (weight, edge) => ({
    source: vertexOfTerm[graph.sources[edge]],
    target: vertexOfTerm[graph.targets[edge]],
    weight,
  }));
  const associations = listAssociations(found, spellings);
  return { vertices, edges, associations, meanAssociation, meanAssociationFrequency: meanFrequency };
}
