import type { Recipe } from '../../scripts/recipe.js';

export default {
  adjectivesAfter: true,
  participles: true,
  links: 'de',
  looseLinks: 'do da dos das',
} satisfies Partial<Recipe>;
