import type { Recipe } from '../../scripts/recipe.js';

export default {
  nounMarkers: 'el la los las un una mi mis su sus nuestro nuestra',
  lightVerbs: 'hacer hace tener tengo tiene quiero querer necesito dar decir ver saber',
  degreeWords: 'demasiado',
} satisfies Partial<Recipe>;
