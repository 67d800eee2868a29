import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Somali',
  add: 'iyo ama ah u la ee aan waxaa waxay wuxuu sii kala sida haddii laakiin ma mid kasta',
  telltales: /dh|aa.*(?:aa|ee|oo|ii|uu)|^x[aeiou]|q[aeio]|(?:ii|aa|yo)$/,
} satisfies Recipe;
