import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Irish',
  stemmer: '@orama/stemmers/irish',
  add: `tá bhí níl raibh bhfuil atá beidh bheith sin seo siúd muid acu aige aici air orthu leo dóibh féin eile
    freisin nuair má cé conas cad`,
  elisions: 'b d m',
  telltales: /^(?:bh|mh|dh|fh|gc|mb|nd|bp|dt)|[aeiouáéíóú](?:dh|mh|bh)|acht/,
} satisfies Recipe;
