import type { Recipe } from '../../scripts/recipe.js';

export default {
  vagueWords: `شنبه یکشنبه دوشنبه سه‌شنبه چهارشنبه پنجشنبه جمعه روز هفته ماه سال ساعت درصد چیز نوع طور بار مورد مثال
    بخش زمان`,
} satisfies Partial<Recipe>;
