import type { Recipe } from '../../scripts/recipe.js';

export default {
  adjectivesAfter: true,
  participles: true,
  links: 'de',
  looseLinks: 'del',
  linkArticles: 'la las los',
} satisfies Partial<Recipe>;
