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
  supernovae:supernova crises:crisis diagnoses:diagnosis prognoses:prognosis metastases:metastasis oases:oasis
  axes:axis quizzes:quiz menus:menu gurus:guru emus:emu skus:sku taxis:taxi skis:ski apis:api kpis:kpi guis:gui
  uris:uri wikis:wiki emojis:emoji israelis:israeli iraqis:iraqi saudis:saudi pakistanis:pakistani`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
);

/** Singulars that end like a plural and take -es. */
const SINGULAR_IN_S = 'gas|bias|alias|atlas|canvas|lens|iris|bus|plus';
const TAKES_ES = new RegExp(
  `(?:^(?:${SINGULAR_IN_S})|(?:vir|stat|camp|cens|bon|foc|corp|fet|sin|surpl|octop|geni|chor|circ|syllab|apparat|cact|radi)us)es$`,
);

/** Words whose final s is no plural ending, or whose plural means something else. */
const WHOLE = new RegExp(
  `(?:ss|[^pae]us|[^aeo]is|[cm]pus|eus)$|^(?:${SINGULAR_IN_S}|corpus|news|means|goods|aids|odds|series|species|mars|ios|windows|` +
    '(?:phys|polit|econom|eth|mathemat|mechan|electron|graph|opt|logist|dynam|genet|linguist|athlet|civ)ics)$',
);

/** Drops what the singular and the plural spell differently, so that study, studie, movie, cache and cach need no list. */
function withoutUnstableEnding(word: string): string {
  const { length } = word;
  if (length < 4 || word[length - 1] !== 'e') return word;
  if (word[length - 2] === 'i') return `${word.slice(0, -2)}y`;
  return /(?:[cs]h|ss|x|zz|tz|..[^h]o|cho)e$/.test(word) ? word.slice(0, -1) : word;
}

/** Merges an English noun with its plural and its possessive, and nothing else. */
export function foldEnglish(word: string): string {
  const bare = word.endsWith("'s") ? word.slice(0, -2) : word;
  const irregular = IRREGULAR.get(bare);
  if (irregular !== undefined) return irregular;
  if (bare.length > 5 && bare.endsWith('men') && !/(?:[aiuoy]|r)men$/.test(bare)) return `${bare.slice(0, -2)}an`;
  if (bare.length < 3 || !bare.endsWith('s')) return withoutUnstableEnding(bare);
  if (WHOLE.test(bare)) return bare;
  if (TAKES_ES.test(bare)) return bare.slice(0, -2);
  if (/(?:lys|thes)es$/.test(bare)) return `${bare.slice(0, -2)}is`;
  return withoutUnstableEnding(bare.slice(0, -1));
}
