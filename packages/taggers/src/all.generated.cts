// Written by scripts/train.ts.
import type { Tagger } from '@keygist/core';
import { lazyTagger } from './lazy-tagger.cjs';

declare const require: (path: string) => Record<string, Tagger>;

/** Every tagger by its language's code. Each loads its weights on first use. */
// prettier-ignore
export const taggers: ReadonlyMap<string, Tagger> = new Map([
  lazyTagger('ar', false, () => require('./languages/ar.generated.js').arabicTagger),
  lazyTagger('cs', false, () => require('./languages/cs.generated.js').czechTagger),
  lazyTagger('da', false, () => require('./languages/da.generated.js').danishTagger),
  lazyTagger('de', false, () => require('./languages/de.generated.js').germanTagger),
  lazyTagger('el', false, () => require('./languages/el.generated.js').greekTagger),
  lazyTagger('es', false, () => require('./languages/es.generated.js').spanishTagger),
  lazyTagger('fa', false, () => require('./languages/fa.generated.js').persianTagger),
  lazyTagger('fi', false, () => require('./languages/fi.generated.js').finnishTagger),
  lazyTagger('fr', false, () => require('./languages/fr.generated.js').frenchTagger),
  lazyTagger('he', false, () => require('./languages/he.generated.js').hebrewTagger),
  lazyTagger('hi', false, () => require('./languages/hi.generated.js').hindiTagger),
  lazyTagger('hr', false, () => require('./languages/hr.generated.js').croatianTagger),
  lazyTagger('id', false, () => require('./languages/id.generated.js').indonesianTagger),
  lazyTagger('it', false, () => require('./languages/it.generated.js').italianTagger),
  lazyTagger('ja', true, () => require('./languages/ja.generated.js').japaneseTagger),
  lazyTagger('ko', false, () => require('./languages/ko.generated.js').koreanTagger),
  lazyTagger('nl', false, () => require('./languages/nl.generated.js').dutchTagger),
  lazyTagger('no', false, () => require('./languages/no.generated.js').norwegianTagger),
  lazyTagger('pl', false, () => require('./languages/pl.generated.js').polishTagger),
  lazyTagger('pt', false, () => require('./languages/pt.generated.js').portugueseTagger),
  lazyTagger('ro', false, () => require('./languages/ro.generated.js').romanianTagger),
  lazyTagger('ru', false, () => require('./languages/ru.generated.js').russianTagger),
  lazyTagger('sl', false, () => require('./languages/sl.generated.js').slovenianTagger),
  lazyTagger('sv', false, () => require('./languages/sv.generated.js').swedishTagger),
  lazyTagger('th', true, () => require('./languages/th.generated.js').thaiTagger),
  lazyTagger('tr', false, () => require('./languages/tr.generated.js').turkishTagger),
  lazyTagger('uk', false, () => require('./languages/uk.generated.js').ukrainianTagger),
  lazyTagger('vi', true, () => require('./languages/vi.generated.js').vietnameseTagger),
  lazyTagger('zh', true, () => require('./languages/zh.generated.js').chineseTagger),
].map((tagger) => [tagger.language, tagger]));
