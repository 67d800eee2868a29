import type { Recipe } from '../../scripts/recipe.js';

export default {
  generalAdjectives: `additional appropriate available basic certain common complete considerable conventional corresponding current detailed
    different effective efficient entire essential excellent existing extensive following fundamental future general good
    great important interesting key large latest little main major necessary new novel numerous original overall particular
    possible potential powerful practical present previous promising proposed recent relevant resulting significant similar
    simple small special specific substantial successful sufficient suitable traditional typical unique useful usual various
    whole wide`,
} satisfies Partial<Recipe>;
