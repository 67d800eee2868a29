import type { Recipe } from '../../scripts/recipe.js';

export default {
  vagueWords: `ponedeljek torek sreda četrtek petek sobota nedelja januar februar marec april maj junij julij avgust
    september oktober november december dan teden mesec leto ura odstotek stvar način primer del čas`,
} satisfies Partial<Recipe>;
