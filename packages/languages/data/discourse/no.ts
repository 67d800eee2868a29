import type { Recipe } from '../../scripts/recipe.js';

export default {
  backPointers: 'han hun ho hans hennes deres deira dem dette denne disse desse slik slike',
  connectives: `men og eller så derfor difor dessuten altså deretter likevel derimot også imidlertid for_eksempel`,
  demonstratives: 'dette denne disse desse',
  negations: 'ikke ikkje aldri ingen intet ingenting uten utan verken hverken neppe nei',
  contrasts: `før etter over under mer mindre alle noen bare alltid mot for hvis kan skal må han hun to tre fire fem`,
  falsePointers: /^de(?:nne|tte) (?:artikkelen|studien|rapporten|boken|året|uken)/,
  courtesies: /^(?:hei|god (?:morgen|dag|kveld)|kjære|ha det)\b|\btakk\b(?! være)/,
} satisfies Partial<Recipe>;
