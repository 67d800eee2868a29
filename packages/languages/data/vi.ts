import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Vietnamese',
  remove: `bài bông bản bộ cao cha cây cơ căn dạ lớn nhà nóc quyết quả răng sạch số thanh thuần toà tấn ý năm ngày
    tháng người nhận chính chuyện điều nền ngọt pho tanh tấm xuống`,
  add: 'chúng ta tất nhằm đấy kia mọi mấy vài hai ba khá lắm chẳng đừng hãy hết đâu dù nhờ khoảng gồm',
  abbreviations: 'tp ts ths gs pgs bs',
  closingAbbreviations: 'v.v',
} satisfies Recipe;
