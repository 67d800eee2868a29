/** What the command needs besides the library. It may change in any release. */
export { countDocument } from './collection.js';
export { summarizeEntries } from './collection-groups.js';
export { weighShortlist } from './collection-options.js';
export { topicReader } from './collection-topics.js';
export { extractorFor } from './methods.js';
export { takesOption } from './routing.js';
export { summaryExtractor } from './summarize.js';
