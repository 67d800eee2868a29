import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Hungarian',
  stemmer: '@orama/stemmers/hungarian',
  repair: 'õ:ő',
  remove: `bal búcsú cikk cikkek cikkeket jó kész lehetetlen lehetőség nagy nagyobb napot semmiség szíves teljes urak
    uram urat év évben éve évek éves évi évvel új újabb úr`,
  add: `amelyben amelyekkel amelyre amiért amiben aminek akit akinek ahogyan amint noha habár avagy sincs nincsenek
    lehetnek tud tudja fog fognak iránt révén mindez mindezt valamennyi bármely bármi`,
  abbreviations: 'dr prof id ifj özv pl ill kb ún vö ld u',
  closingAbbreviations: 'stb kft zrt bt jan febr márc ápr jún júl aug szept okt nov dec',
  ordinalStops: true,
} satisfies Recipe;
