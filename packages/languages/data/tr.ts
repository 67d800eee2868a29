import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Turkish',
  stemmer: '@orama/stemmers/turkish',
  // What an apostrophe sets off from a name or a number, but not the rest of Kur'an or O'Brien.
  suffixes:
    /(?<=..|\d)'(?:[ny]?[aeıiuü]|n?[dt][ae](?:n|ki\p{L}*|[yd]\p{L}+)?|n?[ıiuü]n(?:[dk]\p{L}+|c?[aeıiuü]\p{L}*)?|y?l[aeıiuü]\p{L}*|s[ıiuü]\p{L}*|y?[dtm][ıiuü][rş]?|n?[cç][aeıiuü]|[ıiuü]m\p{L}*)$/u,
  repair: 'ý:ı þ:ş ţ:ş đ:ğ',
  lemmaEndings: '',
  alternations: 'ğ:k b:p c:ç d:t',
  suffixLayers: 2,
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
