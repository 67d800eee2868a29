import type { Recipe } from '../../scripts/recipe.js';

export default {
  vagueWords: `年 月 日 週 時 分 時間 今年 昨年 去年 来年 今日 昨日 明日 月曜日 火曜日 水曜日 木曜日 金曜日 土曜日
    日曜日 人 物 者 点 際 部分 今回 感じ 市 県 町 村 区 国 手 数 一部 以上 以下 動き 取り組み
    課題 方針 状況 必要 結果 理由 今後 過去 共同`,
} satisfies Partial<Recipe>;
