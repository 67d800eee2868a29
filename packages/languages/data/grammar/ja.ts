import type { Recipe } from '../../scripts/recipe.js';

export default {
  adjectivesBetween: true,
  looseLinks: 'の',
  verbalNouns: true,
} satisfies Partial<Recipe>;
