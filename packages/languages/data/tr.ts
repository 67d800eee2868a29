import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Turkish',
  stemmer: '@orama/stemmers/turkish',
  fold: '../folds/tr.js',
  repair: 'ý:ı þ:ş ţ:ş đ:ğ',
  remove: 'iş kaynak hoş öz iyi doğru yüz',
  add: `mi midir mıdır ta te dır dir dur dür idi imiş olmuş olmuştur olacak olabilir olmasına olurken oldukları
    olduğundan eder etmek etmiş edilen edildi edilir edilmiş vardır yoktur değildir bugün dün aynı bazıları tümü
    kendine kendileri bunlara onlara buraya arasında arasındaki içinde içindeki üzerinde üzerine altında hakkında
    boyunca karşı yönelik ilişkin sırasında özellikle genellikle fazla yaklaşık hâlâ hala dedi söyledi`,
  abbreviations: 'dr prof doç yrd sn op uzm örn bkz cad mah',
  closingAbbreviations: 'vb vs vd ltd şti no tel yy av sok',
  ordinalStops: true,
  casingLocale: 'tr',
} satisfies Recipe;
