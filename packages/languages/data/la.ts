import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Latin',
  remove: 're rebus rem res',
  add: `an ante apud enim ergo esse eius eo ea id is ille illa illud iam inter ipse nam ne nisi nos ob post pro quia
    quid quoque se sine sub sum super tam tu ubi vero vos ego fuit sit`,
  telltales: /..(?:ibus|orum|arum|ae|tur|que|ntia|onem|tatem|tatis|ndum|is?sim[ui]s)$/,
} satisfies Recipe;
