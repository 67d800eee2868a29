import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Somali',
  add: 'iyo ama ah u la ee aan waxaa waxay wuxuu sii kala sida haddii laakiin ma mid kasta',
} satisfies Recipe;
