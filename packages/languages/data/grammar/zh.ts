import type { Recipe } from '../../scripts/recipe.js';

export default {
  adjectivesBetween: true,
} satisfies Partial<Recipe>;
