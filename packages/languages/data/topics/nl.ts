import type { Recipe } from '../../scripts/recipe.js';

export default {
  vagueWords: `maandag dinsdag woensdag donderdag vrijdag zaterdag zondag januari februari maart april mei juni juli
    augustus september oktober november december dag week maand jaar uur procent ding soort manier keer geval
    voorbeeld deel`,
} satisfies Partial<Recipe>;
