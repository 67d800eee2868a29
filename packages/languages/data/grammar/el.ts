import type { Recipe } from '../../scripts/recipe.js';

export default {
  looseLinks: 'του της των',
} satisfies Partial<Recipe>;
