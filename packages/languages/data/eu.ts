import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Basque',
  stemmer: '../stemmers/eu.js',
  add: `baino baita bai ala baldin nahiz beraz ordea dela zela diren den duen dituzte dituen daude zegoen izango
    izaten egiten behar ahal oso gehiago bakarrik orain gero arte buruz artean gabe beren gure nire zure bi hiru
    guztiak`,
} satisfies Recipe;
