import type { Recipe } from '../../scripts/recipe.js';

export default {
  adjectivesAfter: true,
  participles: true,
  links: "di d'",
  looseLinks: "del dello della dell' dei degli delle da",
} satisfies Partial<Recipe>;
