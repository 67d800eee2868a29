import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Lithuanian',
  stemmer: '@orama/stemmers/lithuanian',
  repair: 'à:ą è:č æ:ę ë:ė á:į ð:š ø:ų û:ū þ:ž',
  add: `yra buvo bus būti būtų nėra esu esame gali turi jo jos jų jam jai jiems jį ją jie to tos tų tą tuo tie šio
    šios šių šį šią šiuo šie kurie kurios kurio kurių kurį kurią jau dabar labai daugiau visi visų todėl čia ten`,
} satisfies Recipe;
