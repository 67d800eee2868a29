import type { Recipe } from '../../scripts/recipe.js';

export default {
  adjectivesBetween: true,
  // The plural, the locative and ablative, and other cases after a possessive.
  phraseClosers: /(?:[dt][ae]n|[^aeıioöuü][dt][ae]|[ıiuü]n[aeıiuü]|yl[ae]|l[ae]r[ae]?)$/u,
  // The locative and ablative of a noun with no possessive, which the last noun of a compound has.
  phraseOpeners: /^\p{Ll}.*(?<![ıiuü]n|d)d[ae](?:n|ki)?$/u,
  verbMakers: /^e(?:t(?:t[iy]|m[ei]|s[ei])|d(?:iyor|er|ecek|il|en|ip|ebil))/,
} satisfies Partial<Recipe>;
