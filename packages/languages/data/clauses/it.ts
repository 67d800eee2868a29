import type { Recipe } from '../../scripts/recipe.js';

export default {
  nounMarkers: "il lo la l' i gli le un uno una un' mio mia miei mie",
  lightVerbs: 'fare fa fatto voglio vorrei volere dare dire vedere sapere',
  degreeWords: 'troppo',
} satisfies Partial<Recipe>;
