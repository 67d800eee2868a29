import type * as Ngrams from '@keygist/languages/ngrams';
import type * as Signs from '@keygist/languages/signs';

// Plain English needs neither of these. Bundlers follow the calls too.
declare const require: <Exports>(name: string) => Exports;

let signs: typeof Signs | undefined;
let ngrams: typeof Ngrams | undefined;

export function loadSigns(): typeof Signs {
  return (signs ??= require<typeof Signs>('@keygist/languages/signs'));
}

export function loadNgrams(): typeof Ngrams {
  return (ngrams ??= require<typeof Ngrams>('@keygist/languages/ngrams'));
}
