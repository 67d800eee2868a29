import type { Recipe } from '../../scripts/recipe.js';

export default {
  adjectivesBetween: true,
  participles: true,
  // Lower-case words with an ending that no genitive has.
  phraseOpeners: /^\p{Ll}.*(?:[еє]|[^г]о|[аяоеиі]м|ми|[ая]х|[оеє]ю|ий|ому|ість)$/u,
} satisfies Partial<Recipe>;
