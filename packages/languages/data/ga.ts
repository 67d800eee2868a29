import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Irish',
  stemmer: '@orama/stemmers/irish',
  add: `tá bhí níl raibh bhfuil atá beidh bheith sin seo siúd muid acu aige aici air orthu leo dóibh féin eile
    freisin nuair má cé conas cad`,
  elisions: 'b d m',
} satisfies Recipe;
