import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Slovak',
  endings: 'a á e é i í o u ú y ý ou ov om ám ým ej ia ie iu och ach ách iach ých ami ými ovi ého ému',
  add: `veľmi teraz včera napríklad okrem počas kvôli proti okolo keby ktorého ktorom ktorému týchto malo mohol mohla
    nebol nebola niekoľko jeden jedna jedno dva dve tri`,
  abbreviations: 'dr prof doc ing mgr bc mudr judr sv napr tzv tj resp str obr ul',
  closingAbbreviations: 'atď tis mil mld tel',
  ordinalStops: true,
} satisfies Recipe;
