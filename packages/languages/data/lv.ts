import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Latvian',
  endings: 's š a ā e ē i ī u is us as ās es ēs os am ām ai ei em ēm im iem',
  add: `es tu viņš viņa mēs jūs viņi viņas tas tie tās to tam tai šis šī šo šie kas kurš kura kuri kuru kur kad savu
    savā nav būtu vēl ļoti visi visu kāds katrs`,
  ordinalStops: true,
  baseEndings: 'as:2 es:2 us:3 os:0 ās:0 ēs:0 u:0 i:1 ā:0 ē:0 ī:0 m:0',
} satisfies Recipe;
