import type { Recipe } from '../../scripts/recipe.js';

export default {
  adjectivesBetween: true,
  // A common noun modifies the next only in the genitive.
  phraseClosers: /^\p{Ll}.*(?:[^n]|aan|ään|iin|oon|seen)$/u,
} satisfies Partial<Recipe>;
