import { WordSet } from '../word-set.js';

/** Plurals that no ending gives away, as plural:singular. */
const IRREGULAR = new Map(
  `children:child men:man women:woman feet:foot teeth:tooth geese:goose mice:mouse lice:louse oxen:ox
  wives:wife knives:knife lives:life leaves:leaf halves:half shelves:shelf wolves:wolf calves:calf thieves:thief
  loaves:loaf scarves:scarf elves:elf dwarves:dwarf hooves:hoof matrices:matrix indices:index vertices:vertex
  appendices:appendix vortices:vortex cortices:cortex helices:helix criteria:criterion phenomena:phenomenon
  automata:automaton mitochondria:mitochondrion bacteria:bacterium curricula:curriculum spectra:spectrum
  strata:stratum maxima:maximum minima:minimum optima:optimum equilibria:equilibrium millennia:millennium
  corpora:corpus genera:genus schemata:schema nuclei:nucleus stimuli:stimulus fungi:fungus radii:radius loci:locus
  cacti:cactus alumni:alumnus formulae:formula antennae:antenna larvae:larva vertebrae:vertebra algae:alga
  supernovae:supernova oases:oasis axes:axis quizzes:quiz gases:gas buses:bus biases:bias aliases:alias
  atlases:atlas canvases:canvas lenses:lens irises:iris`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
);
const IRREGULAR_PLURALS = new WordSet(IRREGULAR.keys());

/** Words that would meet another word if they lost their s. */
const NO_PLURAL = new WordSet(
  `news means goods odds aids mars gas bus lens ios gps dns sms aws https physics politics economics ethics mechanics
  electronics optics logistics genetics athletics civics classics`.split(/\s+/),
);

const PLURAL_OF_IS = /(?:lys|thes|gnos|cris|stas|neuros|synops|emphas)es$/;
const PLURAL_OF_IE =
  /(?:^.|mov|cook|rook|calor|zomb|self|prair|brown|smooth|hood|goal|hipp|pix|sort|vegg|freeb|newb|bird|aunt|^gen|^ind)ies$/;

/** The e of a plural in -es. A singular that ends the same way loses it too, so cache still meets caches. */
const LINKING_E = /(?:[cs]h|ss|.x|zz|tz|...o)e$/;
/** A singular in -us loses its s like any plural, so viruses has to become viru. */
const LINKING_SE = /..[^aeo]use$/;

const S = 0x73;
const E = 0x65;
const N = 0x6e;

/** Every new word is folded, and most need nothing, so the last letter's code decides which rules are tried. */
function lastOf(word: string): number {
  return word === '' ? 0 : word.charCodeAt(word.length - 1);
}

function withoutFinalS(word: string): string {
  const bare = word.slice(0, -1);
  if (word.length < 3 || NO_PLURAL.has(word)) return word;
  if (lastOf(bare) !== E) return /[s\d]$/.test(bare) ? word : bare;
  if (word.endsWith('ies') && !PLURAL_OF_IE.test(word)) return `${word.slice(0, -3)}y`;
  return PLURAL_OF_IS.test(word) ? `${word.slice(0, -2)}i` : bare;
}

/** Merges an English noun with its plural and its possessive. The key need not be a word. */
export function fold(word: string): string {
  const bare = lastOf(word) === S && word.endsWith("'s") ? word.slice(0, -2) : word;
  const regular = (IRREGULAR_PLURALS.has(bare) && IRREGULAR.get(bare)) || bare;
  const key = lastOf(regular) === S ? withoutFinalS(regular) : regular;
  const last = lastOf(key);
  if (last === E) return LINKING_E.test(key) ? key.slice(0, -1) : LINKING_SE.test(key) ? key.slice(0, -2) : key;
  return last === N && key.length > 5 && key.endsWith('men') ? `${key.slice(0, -2)}an` : key;
}
