import type { Recipe } from '../scripts/recipe.js';

/** These look like the partitive of another place: Niger, Alger, Tunis. */
const COUNTRIES = ['nigeria', 'algeria', 'tunisia'];
const CASES = ['', 'n', 'a', 'an', 'ssa', 'sta', 'lla', 'lta', 'lle'];

export default {
  name: 'Finnish',
  stemmer: '@orama/stemmers/finnish',
  irregular: COUNTRIES.flatMap((name) => CASES.map((ending) => `${name}${ending}:${name}#`)).join(' '),
  lemmaEndings: 'nen:s i e',
  // Consonant gradation, before the stem's vowel or where the lemma's has been taken off.
  alternations: ['', ...'aouyäö']
    .flatMap((vowel) =>
      ['kk:k', 'pp:p', 'tt:t', 'd:t', 'nn:nt', 'ng:nk'].map((rule) => rule.replace(/:|$/g, `${vowel}$&`)),
    )
    .join(' '),
  suffixLayers: 2,
  remove: `aika aikaa aikajen ajan apu asia asiaa asian asiasta asiat asioiden asioihin asioita alusta haikki hyvä
    hyvät hyvää hyvien hyviä jää kuusi oikea olli pieneen pieneksi pienelle pienellä pieneltä pienempi pienestä pieni
    pienin suuren suuret suuri suuria suurin suurten uudeksi uuden uudet uusi uusia uusien uusinta uuteen uutta
    vaikea vaikean vaikeat vaikeilla vaikeille vaikeilta vaikeissa vaikeista vasen vuoden vuosi vuosien vuosina
    vuotta tavoitteena`,
  add: `ollaan oltiin oltu ovatkin eikö vaikkapa joissakin joitakin jotakin useat useiden monia monien muilla muissa
    muista pitää saa voitu sanoo sanoi mm esim jne`,
  abbreviations: 'esim ns ks vrt prof tri klo n',
  closingAbbreviations: 'jne ym yms tms oy nro milj mrd mm',
  ordinalStops: true,
} satisfies Recipe;
