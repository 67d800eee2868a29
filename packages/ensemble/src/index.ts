export { ensemble, type EnsembleOptions } from './ensemble.js';
export { type ExplainedPhrase, explainEnsemble, type Explanation, type Vote } from './explain.js';
