import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Estonian',
  add: `ning ega või vaid kuid sest kuna nagu ka veel juba ainult väga mitte ole olla olnud olid oleks olema oleme
    olete saab võib peab mina sina tema meie teie nemad nende neid need selles sellest sellele kes kus kuidas miks
    millal mille iga kogu mõni üks kaks kolm seal nüüd üle alla enne pärast vahel koos ilma kohta järgi poolt vastu
    läbi kuni ehk`,
  ordinalStops: true,
} satisfies Recipe;
