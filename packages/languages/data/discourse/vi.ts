import type { Recipe } from '../../scripts/recipe.js';

export default {
  backPointers: 'họ nó ông_ấy bà_ấy anh_ấy cô_ấy chị_ấy đó đây điều_này điều_đó việc_này ở_đó',
  connectives: `nhưng và hoặc còn rồi nên song tuy_nhiên vì_vậy do_đó ngoài_ra hơn_nữa sau_đó thế_nhưng mặt_khác
    ví_dụ`,
  demonstratives: 'này đó ấy',
  negations: 'không chẳng chưa chả đừng chớ không_thể chưa_thể',
  contrasts: 'trước sau trên dưới hơn ít nhiều mọi chỉ luôn nếu phải hai ba',
  courtesies: /^(?:xin chào|chào |kính gửi|tạm biệt)|cảm ơn|cám ơn/,
} satisfies Partial<Recipe>;
