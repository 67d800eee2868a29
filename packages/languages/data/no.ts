import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Norwegian',
  stemmer: '@orama/stemmers/norwegian',
  repair: 'û:ø ö:æ',
  lemmaEndings: 'e',
  alternations: 'el:l er:r',
  remove: `arbeid bruke folk forsøke god lage lang makt måte navn ny part punkt rett riktig slutt start stille tid
    tilstand verdi`,
  add: `samt bør burde gjør gjort får fikk fått går hatt hvilket gjennom hos omkring ifølge blant rundt derfor dermed
    dessuten ennå enda allerede alltid aldri ofte igjen flere fleste mindre litt svært annen annet egen eget egne
    hele alt våre vårt dine sier sa to tre fire fem jo nok`,
  abbreviations: 'dr prof hr f.eks bl.a dvs ca jf pga evt inkl kl fig',
  closingAbbreviations: 'osv m.m m.fl mv etc nr mill mrd jan feb apr aug sept okt nov des',
  ordinalStops: true,
} satisfies Recipe;
