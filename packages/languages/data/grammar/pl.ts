import type { Recipe } from '../../scripts/recipe.js';

export default {
  adjectivesBetween: true,
  participles: true,
  adjectivesAfter: true,
  // Lower-case words with an ending that no genitive has.
  phraseOpeners: /^\p{Ll}.*(?:om|ami|ach|owi)$/u,
} satisfies Partial<Recipe>;
