export { chooseTags } from './choose-tags.js';
export { Collection } from './collection.js';
export { Groups } from './groups.js';
export type { TagList } from './tag-list.js';
export { Sample } from './topics/sample.js';
export type { Reader } from './topics/survey.js';
export { findTopics, type FoundTopics, type GroupTopics, type Topic } from './topics/topics.js';
export { sentenceWeights, shortlistLength, weighKeywords, type WeighOptions } from './weigh.js';
