import { groupBy } from './lexicon.js';

const LONGEST_ENDING = 7;

/** What a list of endings is to decide. Each word takes the answer of the longest listed ending that it has. */
export interface Problem<Example, Answer> {
  readonly wordOf: (example: Example) => string;
  /** The answers worth trying for the examples that share an ending of this length. */
  readonly answersFor: (examples: readonly Example[], length: number) => Answer[];
  readonly lossOf: (example: Example, answer: Answer) => number;
  /** The loss that an ending must save to be listed. */
  readonly price: number;
}

interface Solution<Answer> {
  readonly cost: number;
  readonly rules: readonly (readonly [ending: string, answer: Answer])[];
}

/** Gives the cheapest rules at and below one ending, for each answer that a shorter ending may hand down. */
function solverOf<Example, Answer>(
  problem: Problem<Example, Answer>,
  ending: string,
  examples: readonly Example[],
): (inherited: Answer) => Solution<Answer> {
  const { wordOf, answersFor, lossOf, price } = problem;
  const { length } = ending;
  const goesOn = (example: Example): boolean =>
    examples.length > 1 && length < LONGEST_ENDING && wordOf(example).length > length;
  const own = examples.filter((example) => !goesOn(example));
  const longer = [...groupBy(examples.filter(goesOn), (example) => wordOf(example).slice(-length - 1))].map(
    ([next, group]) => solverOf(problem, next, group),
  );
  const known = new Map<Answer, Solution<Answer>>();
  const under = (answer: Answer): Solution<Answer> => {
    let solution = known.get(answer);
    if (solution) return solution;
    const parts = longer.map((solve) => solve(answer));
    const loss = own.reduce((sum, example) => sum + lossOf(example, answer), 0);
    solution = { cost: parts.reduce((sum, { cost }) => sum + cost, loss), rules: parts.flatMap(({ rules }) => rules) };
    known.set(answer, solution);
    return solution;
  };
  const answers = length > 0 ? answersFor(examples, length) : [];
  return (inherited) =>
    answers.reduce((best, answer) => {
      const { cost, rules } = under(answer);
      return cost + price < best.cost ? { cost: cost + price, rules: [[ending, answer] as const, ...rules] } : best;
    }, under(inherited));
}

/** The list with the least loss and price together. A word with no listed ending takes the answer `usual`. */
export function learnSuffixList<Example, Answer>(
  problem: Problem<Example, Answer>,
  examples: readonly Example[],
  usual: Answer,
): Solution<Answer>['rules'] {
  return solverOf(problem, '', examples)(usual).rules;
}
