import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Slovak',
  endings:
    'a á e é i í o u ú y ý ou ov om ám ým ej ia:i ie:i iu:i ii:i iou:i och ach ách iach:i ií:i iám:i iami:i ých ami ými ovi ého ému',
  add: `veľmi teraz včera napríklad okrem počas kvôli proti okolo keby ktorého ktorom ktorému týchto malo mohol mohla
    nebol nebola niekoľko jeden jedna jedno dva dve tri`,
  abbreviations: 'dr prof doc ing mgr bc mudr judr sv napr tzv tj resp str obr ul',
  closingAbbreviations: 'atď tis mil mld tel',
  ordinalStops: true,
  alternations: 'ok:k ec:c',
  baseEndings: 'a:6 e:2 i:1 í:1 u:0 ú:0 y:0 ov:1 m:1 ch:1 ej:0 ho:0',
} satisfies Recipe;
