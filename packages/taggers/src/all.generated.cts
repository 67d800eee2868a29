// Written by scripts/train.ts.
import type { Tagger } from '@keygist/core';
import { lazyTagger } from './lazy-tagger.cjs';

declare const require: (path: string) => Record<string, Tagger>;

/** Every tagger by its language's code. Each loads its weights on first use. */
// prettier-ignore
export const taggers: ReadonlyMap<string, Tagger> = new Map([
  lazyTagger('ar', () => require('./languages/ar.generated.js').arabicTagger),
  lazyTagger('cs', () => require('./languages/cs.generated.js').czechTagger),
  lazyTagger('da', () => require('./languages/da.generated.js').danishTagger),
  lazyTagger('de', () => require('./languages/de.generated.js').germanTagger),
  lazyTagger('el', () => require('./languages/el.generated.js').greekTagger),
  lazyTagger('es', () => require('./languages/es.generated.js').spanishTagger),
  lazyTagger('fa', () => require('./languages/fa.generated.js').persianTagger),
  lazyTagger('fi', () => require('./languages/fi.generated.js').finnishTagger),
  lazyTagger('fr', () => require('./languages/fr.generated.js').frenchTagger),
  lazyTagger('he', () => require('./languages/he.generated.js').hebrewTagger),
  lazyTagger('hi', () => require('./languages/hi.generated.js').hindiTagger),
  lazyTagger('hr', () => require('./languages/hr.generated.js').croatianTagger),
  lazyTagger('id', () => require('./languages/id.generated.js').indonesianTagger),
  lazyTagger('it', () => require('./languages/it.generated.js').italianTagger),
  lazyTagger('ja', () => require('./languages/ja.generated.js').japaneseTagger),
  lazyTagger('ko', () => require('./languages/ko.generated.js').koreanTagger),
  lazyTagger('nl', () => require('./languages/nl.generated.js').dutchTagger),
  lazyTagger('no', () => require('./languages/no.generated.js').norwegianTagger),
  lazyTagger('pl', () => require('./languages/pl.generated.js').polishTagger),
  lazyTagger('pt', () => require('./languages/pt.generated.js').portugueseTagger),
  lazyTagger('ro', () => require('./languages/ro.generated.js').romanianTagger),
  lazyTagger('ru', () => require('./languages/ru.generated.js').russianTagger),
  lazyTagger('sl', () => require('./languages/sl.generated.js').slovenianTagger),
  lazyTagger('sv', () => require('./languages/sv.generated.js').swedishTagger),
  lazyTagger('th', () => require('./languages/th.generated.js').thaiTagger),
  lazyTagger('tr', () => require('./languages/tr.generated.js').turkishTagger),
  lazyTagger('uk', () => require('./languages/uk.generated.js').ukrainianTagger),
  lazyTagger('vi', () => require('./languages/vi.generated.js').vietnameseTagger),
  lazyTagger('zh', () => require('./languages/zh.generated.js').chineseTagger),
].map((tagger) => [tagger.language, tagger]));
