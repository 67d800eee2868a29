import type { Recipe } from '../../scripts/recipe.js';

export default {
  vagueWords: `lundi mardi mercredi jeudi vendredi samedi dimanche janvier février mars avril mai juin juillet août
    septembre octobre novembre décembre jour semaine mois an année heure chose truc sorte façon manière fois cas
    exemple partie gens`,
} satisfies Partial<Recipe>;
