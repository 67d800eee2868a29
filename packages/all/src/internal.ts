/** What the command needs besides the library. It may change in any release. */
export { extractorFor } from './methods.js';
export { takesOption } from './routing.js';
export { summaryExtractor } from './summarize.js';
