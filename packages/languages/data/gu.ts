import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Gujarati',
  add: 'દ્વારા તથા તરીકે સાથે વચ્ચે તેમજ તેમના તેમની તેમાં જેમાં હતો કરવા કરવામાં આવ્યું',
} satisfies Recipe;
