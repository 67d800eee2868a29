import type { Recipe } from '../../scripts/recipe.js';

export default {
  adjectivesBefore: false,
  adjectivesAfter: true,
} satisfies Partial<Recipe>;
