import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Yoruba',
  remove: 'ọjọ́ ńlá ẹmọ́',
  add: 'àwa ẹ̀yin èmi ìwọ tàbí nínú lórí nípa yóò',
} satisfies Recipe;
