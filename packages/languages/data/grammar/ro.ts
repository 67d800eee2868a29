import type { Recipe } from '../../scripts/recipe.js';

export default {
  adjectivesAfter: true,
  participles: true,
  adjectivesBetween: true,
  links: 'de',
  looseLinks: 'al a ai ale',
} satisfies Partial<Recipe>;
