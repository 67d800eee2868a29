import { type Entry, groupBy } from './lexicon.js';
import { learnSuffixList } from './suffix-list.js';
import { tally } from './treebank.js';

const EDITS_TRIED = 3;
const LONGEST_ADDITION = 4;

export interface Example {
  readonly form: string;
  /** The stem of its lemma. */
  readonly stem: string;
}

/** An edit is written as the number of letters to cut, and then the letters to add: `2ok`. */
function editOf({ form, stem }: Example): string | undefined {
  let shared = 0;
  while (shared < form.length && form[shared] === stem[shared]) shared++;
  const fits = shared >= 2 && form.length - shared < 10 && stem.length - shared <= LONGEST_ADDITION;
  return fits ? `${form.length - shared}${stem.slice(shared)}` : undefined;
}

function applyEdit(word: string, edit: string): string {
  return word.slice(0, word.length - Number(edit[0])) + edit.slice(1);
}

function commonestEdits(examples: readonly Example[], length: number): string[] {
  const counts = new Map<string, number>();
  for (const edit of examples.map(editOf)) if (edit && Number(edit[0]) <= length) tally(counts, edit);
  return [...counts]
    .sort(([, one], [, other]) => other - one)
    .slice(0, EDITS_TRIED)
    .map(([edit]) => edit);
}

/** Rules that take each form to its stem, or to anything that `even` makes the same. */
export function learnEndings(examples: readonly Example[], even: (stem: string) => string, price: number): string[] {
  const lossOf = ({ form, stem }: Example, edit: string): number => Number(even(applyEdit(form, edit)) !== even(stem));
  const problem = { wordOf: ({ form }: Example): string => form, answersFor: commonestEdits, lossOf, price };
  return learnSuffixList(problem, examples, '0')
    .map(([ending, edit]) => `${ending}:${applyEdit(ending, edit)}`.replace(/:$/, ''))
    .sort();
}

const GRADES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/** Rules that grade an ending, from 0 to 9, by how often a form that has it is its own lemma. */
export function learnBaseEndings(entries: readonly Entry[], price: number): string[] {
  const lossOf = ({ isBase }: Entry, grade: number): number => (Number(isBase) - grade / 9) ** 2;
  const problem = { wordOf: ({ form }: Entry): string => form, answersFor: (): number[] => GRADES, lossOf, price };
  return learnSuffixList(problem, entries, 9)
    .map(([ending, grade]) => `${ending}:${grade}`)
    .sort();
}

const FEWEST_EXPECTED = 4;
const MOST_OF_EXPECTED = 0.15;

/** For each last two letters of a form, the last letters that its lemma has far more seldom than chance would give. */
export function learnExcludedBases(entries: readonly Entry[]): string[] {
  const lastOf = ({ lemma }: Entry): string => lemma.slice(-1);
  const overall = [...groupBy(entries, lastOf)];
  return [...groupBy(entries, ({ form }) => form.slice(-2))]
    .flatMap(([ending, group]) => {
      const seen = groupBy(group, lastOf);
      const excluded = overall.filter(([letter, { length }]) => {
        const expected = (group.length * length) / entries.length;
        return expected >= FEWEST_EXPECTED && (seen.get(letter)?.length ?? 0) < MOST_OF_EXPECTED * expected;
      });
      return excluded.length > 0 ? [`${ending}:${excluded.map(([letter]) => letter).join('')}`] : [];
    })
    .sort();
}
