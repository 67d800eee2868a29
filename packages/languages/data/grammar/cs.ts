import type { Recipe } from '../../scripts/recipe.js';

export default {
  adjectivesBetween: true,
  participles: true,
  // Lower-case words with an ending that no genitive has.
  phraseOpeners: /^\p{Ll}.*(?:ou|[eáůíý]m|mi|[eá]ch|ovi|ost|[^h]o|ý|á)$/u,
} satisfies Partial<Recipe>;
