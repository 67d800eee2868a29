import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Sotho',
} satisfies Recipe;
