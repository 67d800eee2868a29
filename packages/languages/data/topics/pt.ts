import type { Recipe } from '../../scripts/recipe.js';

export default {
  vagueWords: `segunda-feira terça-feira quarta-feira quinta-feira sexta-feira sábado domingo janeiro fevereiro março
    abril maio junho julho agosto setembro outubro novembro dezembro dia semana mês ano hora cento coisa tipo forma
    maneira vez caso exemplo parte momento gente`,
} satisfies Partial<Recipe>;
