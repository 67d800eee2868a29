import type { Recipe } from '../../scripts/recipe.js';

export default {
  adjectivesBetween: true,
  looseLinks: 'の',
} satisfies Partial<Recipe>;
