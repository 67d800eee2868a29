/**
 * Learns the endings of each language that has a treebank with lemmas, and prints how they do on held-out lemmas.
 * A recipe that has `lemmaEndings` gets its `endings` from here; the others keep their own. Name codes to learn only those.
 */
import { languages } from '@keygist/languages/all';
import { baseFormWeights } from '../../src/base-forms.js';
import { foldByEndings } from '../../src/folds/endings.js';
import { readRecipe } from '../read-recipe.js';
import { foldRulesOf, type Recipe } from '../recipe.js';
import { learnBaseEndings, learnEndings, learnExcludedBases } from './endings.js';
import { type Entry, groupBy, isHeldOut, lexiconOf, measureFold } from './lexicon.js';
import { writeLists } from './treebank.js';

const CODES = 'ar cs da de el es fa fi fr he hi hr it nl no pl pt ro ru sl sv tr uk'.split(' ');
/** How many forms an ending must put right to be listed, and how much squared error it must save to be graded. */
const ENDING_PRICE = 2.5;
const GRADE_PRICE = 1.5;

function foldOf(recipe: Recipe, passes: readonly string[]): (word: string) => string {
  return foldByEndings({ ...foldRulesOf(recipe), passes });
}

/** Each pass learns to mend what those before it left. */
function learnPasses(recipe: Recipe, lexicon: readonly Entry[]): string[] {
  const { lemmaEndings = '', alternations = '', suffixLayers = 1 } = recipe;
  const stemOf = foldOf(recipe, [lemmaEndings]);
  const even = foldByEndings({ passes: [alternations], shortestKey: foldRulesOf(recipe).shortestKey });
  const passes: string[] = [];
  while (passes.length < suffixLayers) {
    const soFar = foldOf(recipe, passes);
    const examples = lexicon.map(({ form, lemma }) => ({ form: soFar(form), stem: stemOf(lemma) }));
    passes.push(learnEndings(examples, even, ENDING_PRICE).join(' '));
  }
  return passes;
}

function learnGrading(lexicon: readonly Entry[]): { baseEndings: string[]; excludedBases: string[] } {
  return { baseEndings: learnBaseEndings(lexicon, GRADE_PRICE), excludedBases: learnExcludedBases(lexicon) };
}

/** Of the held-out lemmas that stand in several forms, their own among them, the share that are shown in their own. */
function measureGrades(lexicon: readonly Entry[]): number {
  const { baseEndings, excludedBases } = learnGrading(lexicon.filter((entry) => !isHeldOut(entry)));
  const grading = { baseEndings: new Set(baseEndings), excludedBases: new Set(excludedBases) };
  const paradigms = [...groupBy(lexicon.filter(isHeldOut), ({ lemma }) => lemma).values()].filter(
    (entries) => entries.length > 1 && entries.some(({ isBase }) => isBase),
  );
  const right = paradigms.filter((entries) => {
    const forms = entries.map(({ form }) => form);
    const weights = baseFormWeights(forms, grading).map((weight, at) => weight * entries[at].count);
    return entries[weights.indexOf(Math.max(...weights))].isBase;
  });
  return right.length / paradigms.length;
}

const percent = (share: number): string => (100 * share).toFixed(1);

console.log('| code | forms merged | wrongly merged | base form shown |\n|---|--:|--:|--:|');
for (const code of process.argv.length > 2 ? process.argv.slice(2) : CODES) {
  const recipe = await readRecipe(code);
  const language = languages.get(code);
  if (!language) throw new Error(`There is no language ${code}.`);
  const lexicon = lexiconOf(language, foldOf(recipe, []));
  const lists: Record<string, string[]> = learnGrading(lexicon);
  let { fold } = language;
  if (recipe.lemmaEndings !== undefined) {
    lists.endings = learnPasses(recipe, lexicon).join(' / ').split(' ');
    const trial = learnPasses(
      recipe,
      lexicon.filter((entry) => !isHeldOut(entry)),
    );
    fold = foldByEndings(foldRulesOf({ ...recipe, endings: trial.join('/') }));
  }
  writeLists('inflection', code, lists);
  const { merged, confused } = measureFold(lexicon, fold);
  console.log(`| ${code} | ${[merged, confused, measureGrades(lexicon)].map(percent).join(' | ')} |`);
}
