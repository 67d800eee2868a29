import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Breton',
  remove: `amzer aotren bev bihan bras brav bronn brutal buhezek danvez den doue du feiz fin gast ger gêr gwirionez
    kaer kalon keloù ker korf krampouezh kreiz laouen lec'h lusk maez marzh mat minimal maksimal mod naturel nerzh
    nevez ordinal rener sac'h sant skoaz skouer stad stumm sujed talvoudegezh ti toull tud uhel urzh`,
  elisions: 'd n p',
  telltales: /c'h|zh|ñ$|où$/,
} satisfies Recipe;
