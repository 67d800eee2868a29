import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Sotho',
  telltales: /tsh|tjh|hl[aeio]|tl[aeio]|ts[aeiow]|eng$|^mm/,
} satisfies Recipe;
