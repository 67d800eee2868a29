import type { Recipe } from '../../scripts/recipe.js';

export default {
  backPointers: `il elle ils elles son sa ses leur leurs ce cet cette ces cela ça ceci c' celui-ci celle-ci ceux-ci
    celles-ci un_tel une_telle`,
  connectives: `mais et ou or donc car cependant pourtant toutefois néanmoins ainsi alors puis ensuite enfin aussi
    de_plus en_outre en_effet par_ailleurs en_revanche par_exemple par_conséquent`,
  demonstratives: 'cela ceci cet cette ces',
  negations: "ne n' pas non jamais rien personne aucun aucune nul nulle ni sans guère",
  contrasts: `avant après sur sous plus moins tous toutes quelques seulement toujours contre pour si peut doit il
    elle deux trois quatre cinq`,
  falsePointers:
    /^(?:il (?:y a|y avait|faut|fallait|s'agit|existe|semble|convient|est \p{L}+ (?:de|d'|que))|ce(?:t|tte)? (?:article|travail|étude|thèse|mémoire|rapport|livre|année|semaine|mois|matin|soir|qui|que))/u,
  courtesies: /^(?:bonjour|bonsoir|salut|cher |chère |chers |au revoir|à bientôt)|\bmerci\b|\bremerci(?:e|ons)\b/,
} satisfies Partial<Recipe>;
