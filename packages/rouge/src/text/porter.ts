/**
 * Porter, 1980: "An algorithm for suffix stripping", with its author's later rules for -bli and -logi.
 * The two reference tools each depart from it, and `PorterVariant` lists how.
 */
import { invalidInput } from '../errors.js';

type Condition = (stem: string) => boolean;

/** Of a step's rules, only the one with the longest matching suffix is tried. */
type Step = { suffix: string; replacement: string; applies: Condition }[];

export interface PorterVariant {
  irregular: ReadonlyMap<string, string>;
  /** Whether -ies and -ied leave -ie in a four-letter word, and -ied becomes -i whatever precedes it. */
  keepsIe: boolean;
  /** The paper's *o: the stem ends in a short syllable. */
  endsShort: Condition;
  /** Steps 1c to 4. */
  suffixSteps: Step[];
}

/** The word as c for each consonant and v for each vowel. A y is a vowel after a consonant. */
function shapeOf(word: string): string {
  let shape = '';
  let afterConsonant = false;
  for (const letter of word) {
    const isVowel: boolean = 'aeiou'.includes(letter) || (letter === 'y' && afterConsonant);
    shape += isVowel ? 'v' : 'c';
    afterConsonant = !isVowel;
  }
  return shape;
}

/** The paper's m. */
const measure = (stem: string): number => shapeOf(stem).split('vc').length - 1;

const hasVowel: Condition = (stem) => shapeOf(stem).includes('v');
const measureOverZero: Condition = (stem) => measure(stem) > 0;
const measureOverOne: Condition = (stem) => measure(stem) > 1;
const endsCvc: Condition = (stem) => shapeOf(stem).endsWith('cvc') && !/[wxy]$/.test(stem);

function rules(applies: Condition, replacements: Record<string, string>): Step {
  return Object.entries(replacements).map(([suffix, replacement]) => ({ suffix, replacement, applies }));
}

function removals(applies: Condition, suffixes: string): Step {
  return suffixes.split(' ').map((suffix) => ({ suffix, replacement: '', applies }));
}

function step(...groups: Step[]): Step {
  return groups.flat().sort((a, b) => b.suffix.length - a.suffix.length);
}

function applyStep(word: string, longestFirst: Step): string {
  const rule = longestFirst.find(({ suffix }) => word.endsWith(suffix));
  if (!rule) return word;
  const stem = word.slice(0, -rule.suffix.length);
  return rule.applies(stem) ? stem + rule.replacement : word;
}

const STEP_1A = step(rules(() => true, { sses: 'ss', ies: 'i', ss: 'ss', s: '' }));

const STEP_2 = rules(measureOverZero, {
  ational: 'ate',
  tional: 'tion',
  enci: 'ence',
  anci: 'ance',
  izer: 'ize',
  bli: 'ble',
  alli: 'al',
  entli: 'ent',
  eli: 'e',
  ousli: 'ous',
  ization: 'ize',
  ation: 'ate',
  ator: 'ate',
  alism: 'al',
  iveness: 'ive',
  fulness: 'ful',
  ousness: 'ous',
  aliti: 'al',
  iviti: 'ive',
  biliti: 'ble',
});

const STEP_3 = step(
  rules(measureOverZero, { icate: 'ic', ative: '', alize: 'al', iciti: 'ic', ical: 'ic', ful: '', ness: '' }),
);

const STEP_4_COMMON = removals(measureOverOne, 'al ance ence er ic able ible ant ement ou ism ate iti ous ive ize');
const STEP_4_MENT = removals(measureOverOne, 'ment');
const STEP_4_ENT_ION = step(
  removals(measureOverOne, 'ent'),
  removals((stem) => /[st]$/.test(stem) && measureOverOne(stem), 'ion'),
);

/** NLTK's `PorterStemmer` in its default mode. */
export const NLTK_PORTER: PorterVariant = {
  irregular: new Map([
    ...Object.entries({ skies: 'sky', dying: 'die', lying: 'lie', tying: 'tie' }),
    ...['sky', 'news', 'howe', 'proceed', 'exceed', 'succeed'].map((word) => [word, word] as const),
    ...['inning', 'outing', 'canning'].flatMap((word) => [[word, word] as const, [`${word}s`, word] as const]),
  ]),
  keepsIe: true,
  endsShort: (stem) => endsCvc(stem) || shapeOf(stem) === 'vc',
  suffixSteps: [
    rules((stem) => /.c$/.test(shapeOf(stem)), { y: 'i' }),
    rules(measureOverZero, { alli: 'al' }),
    step(
      STEP_2,
      rules(measureOverZero, { fulli: 'ful' }),
      rules((stem) => measureOverZero(`${stem}l`), { logi: 'log' }),
    ),
    STEP_3,
    step(STEP_4_COMMON, STEP_4_MENT, STEP_4_ENT_ION),
  ],
};

/** ROUGE-1.5.5's, whose step 4 may remove up to three suffixes in turn. */
export const PERL_PORTER: PorterVariant = {
  irregular: new Map(),
  keepsIe: false,
  endsShort: endsCvc,
  suffixSteps: [
    rules(hasVowel, { y: 'i' }),
    step(STEP_2, rules(measureOverZero, { logi: 'log' })),
    STEP_3,
    step(STEP_4_COMMON),
    STEP_4_MENT,
    STEP_4_ENT_ION,
  ],
};

function step1b(word: string, { keepsIe, endsShort }: PorterVariant): string {
  if (keepsIe && word.endsWith('ied')) return word.slice(0, -2);
  if (word.endsWith('eed')) return measureOverZero(word.slice(0, -3)) ? word.slice(0, -1) : word;
  const stem = word.replace(/(?:ed|ing)$/, '');
  if (stem === word || !hasVowel(stem)) return word;
  if (/(?:at|bl|iz)$/.test(stem)) return `${stem}e`;
  if (stem.at(-1) === stem.at(-2) && shapeOf(stem).endsWith('c')) return /[lsz]$/.test(stem) ? stem : stem.slice(0, -1);
  return measure(stem) === 1 && endsShort(stem) ? `${stem}e` : stem;
}

function step5(word: string, { endsShort }: PorterVariant): string {
  const stem = word.slice(0, -1);
  const dropsE = word.endsWith('e') && measure(stem) > (endsShort(stem) ? 1 : 0);
  const rest = dropsE ? stem : word;
  return rest.endsWith('ll') && measureOverOne(rest) ? rest.slice(0, -1) : rest;
}

/** A longer run of letters is data, not a word. */
const LONGEST_STEMMED = 1000;

/** Stems a lower-case word. */
export function stemWith(word: string, variant: PorterVariant): string {
  if (word.length <= 2 || word.length > LONGEST_STEMMED) return word;
  const irregular = variant.irregular.get(word);
  if (irregular) return irregular;
  const base =
    variant.keepsIe && /^.ie(?:s|ds?)$/.test(word) ? word.slice(0, 3) : step1b(applyStep(word, STEP_1A), variant);
  return step5(variant.suffixSteps.reduce(applyStep, base), variant);
}

/** The lower-case stem of an English word, as NLTK's default `PorterStemmer` gives it. */
export function porterStem(word: string): string {
  if (typeof word !== 'string') throw invalidInput('The word', 'a string', word);
  return stemWith(word.toLowerCase(), NLTK_PORTER);
}
