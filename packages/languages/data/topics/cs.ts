import type { Recipe } from '../../scripts/recipe.js';

export default {
  vagueWords: `pondělí úterý středa čtvrtek pátek sobota neděle leden únor březen duben květen červen červenec srpen
    září říjen listopad prosinec den týden měsíc rok let hodina procento věc způsob případ příklad část doba`,
} satisfies Partial<Recipe>;
