import type { Recipe } from '../../scripts/recipe.js';

export default {
  vagueWords: `måndag tisdag onsdag torsdag fredag lördag söndag januari februari mars april maj juni juli augusti
    september oktober november december dag vecka månad år timme procent sak sätt gång fall exempel del`,
} satisfies Partial<Recipe>;
