import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Swahili',
  remove: 'kubwa mdogo mkubwa muda sauti watu nonkungu',
  add: `au ambao ambayo ambaye ambacho hii hili hizi huu huyu hawa hicho hilo hizo kuhusu kabla kati kwani ingawa si
    sio vya mwa yetu wetu sisi wewe ninyi kuna ana wana pale`,
  telltales:
    /^(?:mw|kw|ny|m[bcfghjklstz]|wa[lkn][aio]|[aiu](?:li|me|ta)[kfpstw]|ku[fjkpstw])|(?:sh|[ei]w|ish|ez)[aei]$/,
} satisfies Recipe;
