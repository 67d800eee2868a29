import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Armenian',
  stemmer: '@orama/stemmers/armenian',
  add: `եւ նաեւ բայց սակայն թե եթե քանի որովհետև ոչ չի չէ չեն էլ դա սա իրենց նրանց մեր ձեր իմ քո որի որոնց ինչ ով երբ
    որտեղ մասին միջև առանց մինչև դեպի շատ ավելի ամեն բոլոր միայն արդեն դեռ կա կան լինել եղել`,
  sentenceMarks: ':',
} satisfies Recipe;
