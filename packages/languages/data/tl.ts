import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Tagalog',
  remove: 'panahon paraan katiyakan likod',
  add: `nang si sina nina kay kina rin raw daw lang naman ba po pala mo niyo ninyo natin kayo iyan diyan upang ngunit
    subalit wala mas`,
} satisfies Recipe;
