import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Catalan',
  stemmer: '../stemmers/ca.js',
  endings: 's es:a ques:ca gues:ga ces:ça ges:ja ions:ió ans:à ins:í ons:ó ssos:s sos os:o',
  remove: 'baix llarg mode ús veu',
  add: `d l m n s t menys mai sempre segons cap vers mitjançant sinó fou serà seran seria sigui siguin sigut havien
    hagi haurà hauria pot podria té tenen tenia algú ningú res tothom qualsevol diversos diverses dos dues tres llur
    llurs`,
  elisions: 'd l m n s t',
  abbreviations: 'sr sra srs dr dra prof av pàg fig vol p.ex aprox',
  closingAbbreviations: 'etc núm tel cap',
  baseEndings: 's:2',
} satisfies Recipe;
