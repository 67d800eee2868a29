import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Zulu',
  remove: 'wahamba',
  add: 'noma ngoba kanti lokhu lesi leli lo le wena yena thina nina bona kuphela bonke konke',
} satisfies Recipe;
