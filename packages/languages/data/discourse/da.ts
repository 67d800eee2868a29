import type { Recipe } from '../../scripts/recipe.js';

export default {
  backPointers: 'han hun hans hendes deres dens dets dem dette denne disse sådan sådanne',
  connectives: 'men og eller så dog derfor desuden altså derefter alligevel derimod også for_eksempel',
  demonstratives: 'dette denne disse',
  negations: 'ikke aldrig ingen intet ingenting uden hverken næppe nej',
  contrasts: `før efter over under mere mindre alle nogle kun altid mod for hvis kan skal må han hun to tre fire fem`,
  falsePointers: /^de(?:nne|tte) (?:artikel|undersøgelse|rapport|bog|år|uge)/,
  courtesies: /^(?:hej|goddag|godmorgen|kære|farvel)\b|\btak for\b|\bmange tak\b/,
} satisfies Partial<Recipe>;
