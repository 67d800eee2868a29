import type { Recipe } from '../../scripts/recipe.js';

export default {
  vagueWords: `mandag tirsdag onsdag torsdag fredag lørdag søndag januar februar marts april maj juni juli august
    september oktober november december dag uge måned år time procent ting måde gang tilfælde eksempel del`,
} satisfies Partial<Recipe>;
