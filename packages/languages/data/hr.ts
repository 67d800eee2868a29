import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Croatian',
  lemmaEndings: 'a o e i',
  alternations: 'ak:k ac:c an:n ar:r am:m',
  add: `bez između prema preko tijekom zbog oko protiv osim kod dok kad gdje zato stoga međutim također čak tek više
    manje ovaj ovo ove ovog ovom ovih ovim tog toga tom tih onaj kojeg kojem kojoj kojih tko svoju svojih svaki svih
    svim sva bile bit bude budu ima imaju može mogu mora treba jedan dva dvije tri`,
  abbreviations: 'dr prof mr sc gđa sv npr tj tzv str',
  closingAbbreviations: 'itd sl br god',
  ordinalStops: true,
} satisfies Recipe;
