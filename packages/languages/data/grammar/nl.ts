import type { Recipe } from '../../scripts/recipe.js';

export default {
  nounsInARow: false,
  looseLinks: 'van',
  linkArticles: 'de het',
} satisfies Partial<Recipe>;
