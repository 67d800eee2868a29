import type { Recipe } from '../../scripts/recipe.js';

export default {
  adjectivesBetween: true,
  // Lower-case words with an ending that no genitive has.
  phraseOpeners: /^\p{Ll}.*(?:[uo]|[oeia]m|mi|ah|ost)$/u,
} satisfies Partial<Recipe>;
