import type { Recipe } from '../../scripts/recipe.js';

export default {
  looseLinks: 'का की के',
} satisfies Partial<Recipe>;
