import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Lithuanian',
  stemmer: '@orama/stemmers/lithuanian',
  endings: `as is ys us a ė o io ui iui ą į ę ų ių u iu e yje oje ėje uje ai iai ei os ės ams iams oms ėms ais iais omis
    ėmis uose iuose ose ėse ius ia ią ios`,
  baseEndings: 'o:0 ui:0 ą:0 į:0 ę:0 ų:0 u:0 e:0 ai:2 os:2 ės:2 ms:0 ais:0 mis:2',
  repair: 'à:ą è:č æ:ę ë:ė á:į ð:š ø:ų û:ū þ:ž',
  add: `yra buvo bus būti būtų nėra esu esame gali turi jo jos jų jam jai jiems jį ją jie to tos tų tą tuo tie šio
    šios šių šį šią šiuo šie kurie kurios kurio kurių kurį kurią jau dabar labai daugiau visi visų todėl čia ten`,
} satisfies Recipe;
