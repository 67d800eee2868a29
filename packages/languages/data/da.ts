import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Danish',
  stemmer: '@orama/stemmers/danish',
  lemmaEndings: 'e er en et',
  alternations: 'kk:k ll:l mm:m nn:n pp:p ss:s tt:t gg:g el:l',
  remove: 'god lav lille mand ny nyt stor store tag far',
  add: `både samt blevet bør burde gør gøre gjorde gjort fået går hvilke hvilket hvorved mellem gennem inden uden
    siden omkring ifølge blandt selvom derfor derefter dermed desuden endnu allerede altid ofte igen mest mindre
    samme sådanne egen eget egne hele hinanden én siger sagde nok`,
  abbreviations: 'dr prof hr fr f.eks bl.a dvs ca jf pga iflg evt inkl kl fig',
  closingAbbreviations: 'osv m.m m.fl mv etc nr mio mia jan feb apr aug sept okt nov dec',
  ordinalStops: true,
} satisfies Recipe;
