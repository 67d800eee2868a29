export { testExtractorContract } from './contract.js';
export { anyText } from './texts.js';
