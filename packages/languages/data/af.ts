import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Afrikaans',
  remove: 'dag ma',
  add: `of want omdat wanneer waar wie hoe hierdie daardie deur oor onder tussen teen tot sonder ná voor word geword
    wees sou moet mag wil kon ook nog reeds net slegs meer alle elke geen hul u julle dan dus egter hier nou`,
  takenFor: 'nl',
  telltales: /^(?:sk[^aeiou]?[aeiouy]|gesk)|[^aeiou]y[^aeiou]|sie$|sies$|ê|lik[e]?$/,
} satisfies Recipe;
