import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Esperanto',
  endings: 'oj:o on:o ojn:o aj:a an:a ajn:a',
  remove: 'doktoro fraŭlino sinjoro sinjorino feliĉan bonan',
  add: `ankaŭ ĉar ĉe ekde el kiel kiam kie kial kies kiuj kontraŭ krom laŭ ol per po pri pro sen tie tiel tiam tiuj
    ĉiuj tre tro trans esti povas devas siaj iliaj`,
  baseEndings: 'j:0 n:0',
  telltales: /[ĉĝĥĵŝŭ]|..[ao]jn?$/,
} satisfies Recipe;
