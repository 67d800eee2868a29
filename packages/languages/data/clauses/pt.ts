import type { Recipe } from '../../scripts/recipe.js';

export default {
  nounMarkers: 'o os as um uma meu minha meus minhas seu sua',
  lightVerbs: 'fazer faz ter tenho tem quero querer preciso dar dizer ver saber',
  degreeWords: 'demasiado',
} satisfies Partial<Recipe>;
