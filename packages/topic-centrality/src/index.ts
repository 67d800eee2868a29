export { topicCentrality, type TopicCentralityOptions } from './topic-centrality.js';
export {
  type Association,
  type TopicEdge,
  type TopicGraph,
  topicGraph,
  type TopicGraphOptions,
  type TopicVertex,
} from './topic-graph.js';
