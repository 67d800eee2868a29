import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Galician',
  endings: 's ais:al eis:el res:r re:r ces:z ce:z',
  add: `ás como máis menos sen entre ata contra durante segundo tras cada todo toda todos todas outro outra outros
    outras moito moita moitos moitas algún algunha algúns algunhas onde porque xa só sempre nunca si son será sería
    tiñan poden cal cales quen desta destes destas nesta nese nesa dese desa mesmo mesma antes despois`,
  abbreviations: 'sr sra dr dra prof páx fig vol',
  closingAbbreviations: 'etc núm art',
  baseEndings: 's:2',
  takenFor: 'es pt',
  telltales: /^x[aeou]|[aeounr]x[ei]|ións$/,
} satisfies Recipe;
