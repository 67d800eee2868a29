import type { Recipe } from '../../scripts/recipe.js';

export default {
  adjectivesBefore: false,
  adjectivesAfter: true,
  adjectivesBetween: true,
  verbMakers:
    /^(?:ن?می\u200c?|[بن])?(?:کرد|کن|داد|ده|دار|داشت|شد|شو|گرفت|گیر|یافت|یاب|زد)(?:ه|[یمد]|[ین]د|یم|ه\u200c?ا(?:ند|ست))?$/,
} satisfies Partial<Recipe>;
