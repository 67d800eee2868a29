import type { Recipe } from '../../scripts/recipe.js';

export default {
  adjectivesAfter: true,
  participles: true,
  links: "de d' à",
  looseLinks: 'du des',
  linkArticles: "la l'",
} satisfies Partial<Recipe>;
