import type { Recipe } from '../../scripts/recipe.js';

export default {
  vagueWords: `monday tuesday wednesday thursday friday saturday sunday january february march april may june july august september
    october november december today yesterday tomorrow tonight day week month year percent thing stuff kind sort lot bit
    couple way guy gonna wanna gotta`,
} satisfies Partial<Recipe>;
