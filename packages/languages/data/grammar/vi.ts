import type { Recipe } from '../../scripts/recipe.js';

export default {
  adjectivesBefore: false,
  adjectivesAfter: true,
  verbalNouns: true,
} satisfies Partial<Recipe>;
