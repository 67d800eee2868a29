import type { Recipe } from '../../scripts/recipe.js';

export default {
  nounMarkers: "le la l' les un une mon ma mes notre nos votre vos",
  lightVerbs: 'faire fait veux vouloir voudrais aller vais mettre prendre dire voir savoir sais',
  degreeWords: 'trop',
} satisfies Partial<Recipe>;
