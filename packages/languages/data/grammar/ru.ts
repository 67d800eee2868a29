import type { Recipe } from '../../scripts/recipe.js';

export default {
  adjectivesBetween: true,
  participles: true,
  // Lower-case words with an ending that no genitive has.
  phraseOpeners: /^\p{Ll}.*(?:[уюеэ]|[^г]о|[аяое]м|[иы]м|ми|[ая]х|ый|[ая]я|ость)$/u,
} satisfies Partial<Recipe>;
