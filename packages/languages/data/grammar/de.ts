import type { Recipe } from '../../scripts/recipe.js';

export default {
  nounsInARow: false,
  looseLinks: 'der des von für',
} satisfies Partial<Recipe>;
