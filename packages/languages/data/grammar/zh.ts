import type { Recipe } from '../../scripts/recipe.js';

export default {
  adjectivesBetween: true,
  verbsInTerms: true,
} satisfies Partial<Recipe>;
