import type { Recipe } from '../../scripts/recipe.js';

export default {
  adjectivesBefore: false,
  adjectivesAfter: true,
  looseLinks: 'של',
} satisfies Partial<Recipe>;
