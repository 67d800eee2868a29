import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Slovenian',
  lemmaEndings: 'a o e i',
  alternations: 'ek:k ec:c en:n er:r em:m',
  remove: `april avgust december februar januar julij junij maj marec november oktober september nedelja ponedeljek
    torek sreda četrtek petek sobota dan datum leto mesec dober dobra dobri dobro dolg dolga dolgi gospa gospod
    kratek kratka kratke kratki lahka lahke lahki lep lepa lepe lepi lepo majhen majhna majhni odprt odprta odprti
    poln polna polni polno prava prave pravi pravo prazen prazna prazno primer pripravljen pripravljena pripravljeni
    reč slab srednja srednji stran stvar težak težka težki težko velik velika veliki visok visoka visoke visoki
    zaprta zaprti zaprto`,
  add: `niso nisem ima imajo kateri katera katero katere katerih katerem tem teh temu svoj svoje svojo svojih zato
    zaradi ter oziroma torej ampak`,
  abbreviations: 'dr prof mag npr oz tj str',
  closingAbbreviations: 'itd ipd idr št ga g',
  ordinalStops: true,
} satisfies Recipe;
