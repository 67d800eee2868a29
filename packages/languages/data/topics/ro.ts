import type { Recipe } from '../../scripts/recipe.js';

export default {
  vagueWords: `luni marți miercuri joi vineri sâmbătă duminică ianuarie februarie martie aprilie iunie iulie august
    septembrie octombrie noiembrie decembrie zi zile săptămână lună an ani anul oră lucru fel mod dată caz exemplu
    parte timp`,
} satisfies Partial<Recipe>;
