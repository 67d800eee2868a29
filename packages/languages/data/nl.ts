import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Dutch',
  stemmer: '@orama/stemmers/dutch',
  irregular: 'kinderen:kind eieren:ei steden:stad scholen:school bomen:boom leden:lid schepen:schip',
  lemmaEndings: 'e en',
  remove: 'alias klaar onzeker overeind recent vrij weg wezen miss missen',
  add: `'t 'n 's z'n m'n zo'n één geworden wilde gaat gaan ging komt komen zegt zeggen daarbij daarmee daarvan
    daarvoor daarnaast daarover hierbij hiermee hiervan hierdoor waarbij waarin waarmee waarop waarvan waardoor
    waarvoor ervan erop erin ermee ervoor naast langs vele meeste enkele diens degene ter ten mee zoveel vandaag
    gisteren`,
  abbreviations: 'dhr mevr mw mr dr drs ir ing prof st bijv bv o.a d.w.z m.b.t t.o.v i.p.v ca resp vgl zgn blz fig',
  closingAbbreviations: 'enz etc e.d e.a jr nr art tel jan feb mrt apr jun jul aug sep sept okt nov dec',
} satisfies Recipe;
