import type { Recipe } from '../../scripts/recipe.js';

export default {
  vagueWords: `mandag tirsdag onsdag torsdag fredag lørdag søndag januar februar mars april mai juni juli august
    september oktober november desember dag uke måned år time prosent ting måte gang tilfelle eksempel del`,
} satisfies Partial<Recipe>;
