import type { Recipe } from '../../scripts/recipe.js';

export default {
  nounsInARow: false,
} satisfies Partial<Recipe>;
