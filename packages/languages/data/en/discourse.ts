import type { Recipe } from '../../scripts/recipe.js';

export default {
  backPointers: 'he she they it his her their its such',
} satisfies Partial<Recipe>;
