import type { Recipe } from '../../scripts/recipe.js';

export default {
  vagueWords: `ngày tuần tháng năm giờ người điều chuyện cách loại phần lúc thời_gian trường_hợp nguyên_nhân lý_do
    kết_quả vấn_đề tình_trạng mức lượng`,
} satisfies Partial<Recipe>;
