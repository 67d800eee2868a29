import type { Recipe } from '../../scripts/recipe.js';

export default {
  vagueWords: `ponedjeljak utorak srijeda četvrtak petak subota nedjelja siječanj veljača ožujak travanj svibanj
    lipanj srpanj kolovoz rujan listopad studeni prosinac dan tjedan mjesec godina sat posto stvar način put slučaj
    primjer dio vrijeme`,
} satisfies Partial<Recipe>;
