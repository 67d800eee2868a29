import type { Signs } from '@keygist/languages/signs';
import type * as Ngrams from './detect-ngrams.js';

// Plain English needs neither of these. Bundlers follow the calls too.
declare const require: <Exports>(name: string) => Exports;

export function loadSigns(): readonly Signs[] {
  return require<{ signs: readonly Signs[] }>('@keygist/languages/signs').signs;
}

export function loadNgrams(): typeof Ngrams.eld {
  // By way of dist, so that tests find it from the source too.
  return require<typeof Ngrams>('../dist/detect-ngrams.js').eld;
}
