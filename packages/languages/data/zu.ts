import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Zulu',
  remove: 'wahamba',
  add: 'noma ngoba kanti lokhu lesi leli lo le wena yena thina nina bona kuphela bonke konke',
  telltales: /^(?:uku|ku[bfnz]|ng[aeo]|nj|kw|[ienwyzl]?[aeiou](?:ba|ma|zi|mu)|um[^aeiou])...|hl|dl|[nm](?:hl|th|kh)/,
} satisfies Recipe;
