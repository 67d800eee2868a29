import type { Recipe } from '../../scripts/recipe.js';

export default {
  vagueWords: `年 月 日 天 周 星期 小时 小時 时间 時間 今年 去年 明年 东西 東西 事情 方面 情况 情況 问题 問題 方式
    部分 例子 人 本文 我国 记者 负责人 人士 原因 过程 過程 结果 結果`,
} satisfies Partial<Recipe>;
