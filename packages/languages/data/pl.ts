import type { Recipe } from '../scripts/recipe.js';

/** Their -ów is no genitive plural: Kraków, Krakowa. */
const TOWNS = ['krak', 'rzesz', 'tarn', 'gorz', 'chorz', 'kij', 'lw', 'chark'];

export default {
  name: 'Polish',
  lemmaEndings: 'a o e y i',
  irregular: TOWNS.map((stem) => `${stem}ów:${stem}owa ${stem}owie:${stem}owa`).join(' '),
  baseEndings: TOWNS.map((stem) => `${stem}ów:9`).join(' '),
  alternations:
    'ek:k iec:c ń:n ć:c ni:n ci:c ńc:nc rc:rk tec:tk yc:yk sc:sk rz:r ł:l ów:ow ód:od ór:or ół:ol óg:og ób:ob ój:oj ąd:ęd',
  remove: 'lat roku kierunku sposób godz www zł',
  add: `będę będziemy byłem byłam byłby jesteś jesteśmy została zostało zostały zostali zostanie mieć miała mieli
    miały mógł mogła mogli którą którymi jaka jaką jakiej jakim jakich taką takiego takiej takim tymi tą swój swoja
    swojego swojej swoich swoim swoją siebie każda każde każdego każdym innego innej innym innymi jednej jednego
    naszej naszym wobec poprzez dzięki wraz spośród sprzed wokół oprócz zamiast chociaż bądź czyż niemal zbyt mniej
    najbardziej nadal potem następnie ponadto zatem itd itp m.in trzy`,
  abbreviations: 'dr prof mgr inż hab ks św płk ul al pl np tzw tj tzn m.in ok por zob rys tab str wg',
  closingAbbreviations: 'itd itp tys mln mld godz art ust tel proc im gen',
  ordinalStops: true,
} satisfies Recipe;
