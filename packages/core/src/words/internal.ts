export { FingerprintTable } from './fingerprint-table.js';
export { Casing, cutWord, toLower } from './word.js';
export { gradesBelowBase } from './base-forms.js';
export { cutPrefixes } from '../document/clitics.js';
