import type { Recipe } from '../../scripts/recipe.js';

export default {
  adjectivesBetween: true,
  termPrefixes: '可 不 无 無 未 多 自 再 去 两 兩 二 三 四 零',
  verbsInTerms: true,
} satisfies Partial<Recipe>;
