import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Kurdish',
  add: `û di de da ji bi li ku ev ew ez tu em hûn wî wê wan vê vî yê ya yên ne jî bo re ra ve lê an her hemû bû ye in
    xwe`,
  telltales: /[êîû]/,
} satisfies Recipe;
