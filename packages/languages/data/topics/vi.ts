import type { Recipe } from '../../scripts/recipe.js';

export default {
  vagueWords: 'ngày tuần tháng năm giờ người điều chuyện cách loại phần lúc thời_gian trường_hợp',
} satisfies Partial<Recipe>;
