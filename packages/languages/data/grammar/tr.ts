import type { Recipe } from '../../scripts/recipe.js';

export default {
  adjectivesBetween: true,
  // The locative and ablative, and other cases after a possessive.
  phraseClosers: /(?:[dt][ae]n|[^aeıioöuü][dt][ae]|[ıiuü]n[aeıiuü]|yl[ae]|l[ae]r[ae])$/u,
} satisfies Partial<Recipe>;
