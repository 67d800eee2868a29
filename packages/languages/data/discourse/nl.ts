import type { Recipe } from '../../scripts/recipe.js';

export default {
  backPointers: `hij zij ze hem haar hun zijn dit dat deze die zulke zo'n daar daarbij daarmee daarvan daarin hierbij
    hiermee`,
  connectives: `maar en of want dus toch echter bovendien daarnaast daarom daardoor daarna dan ook immers
    bijvoorbeeld`,
  demonstratives: 'dit deze zulke',
  negations: 'niet geen nooit niets niemand nergens zonder noch nauwelijks nee',
  contrasts: `voor na boven onder meer minder alle sommige alleen altijd tegen als kan moet mag hij zij twee drie
    vier vijf`,
  falsePointers: /^(?:dit|deze) (?:artikel|onderzoek|studie|boek|rapport|jaar|week|maand)/,
  courtesies: /^(?:hallo|hoi|goede(?:morgen|middag|navond)|geachte|tot ziens)|\b(?:bedankt|dank (?:je|u))\b/,
} satisfies Partial<Recipe>;
