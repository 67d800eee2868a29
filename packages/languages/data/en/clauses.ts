import type { Recipe } from '../../scripts/recipe.js';

export default {
  verbParticles: 'up down in out on off back through apart away',
  nounMarkers: 'a an the my our your another',
  lightVerbs: `be do have get got make made take took taken give gave given go went gone come came put keep kept use need
    want try know knew think thought see saw seen say said tell told look find found like let help happen`,
  degreeWords: 'twice too',
} satisfies Partial<Recipe>;
