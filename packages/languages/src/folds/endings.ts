/** How a language's words are taken to their keys. Rules are written as `from:to`, or `from` alone to delete it. */
export interface FoldRules {
  /** Letters to replace anywhere in the word. */
  readonly variants?: string;
  readonly article?: RegExp;
  /** Lists of rules for endings, which are applied one after another. */
  readonly passes: readonly string[];
  /** No rule leaves a shorter key. */
  readonly shortestKey: number;
}

function readRules(rules: string): Map<string, string> {
  return new Map(rules.match(/\S+/g)?.map((rule) => [rule.split(':')[0], rule.split(':')[1] ?? '']));
}

const rulesByList = new WeakMap<ReadonlySet<string>, Map<string, string>>();

/** One of a language's lists, read as rules. */
export function rulesOf(list: ReadonlySet<string>): Map<string, string> {
  let rules = rulesByList.get(list);
  if (!rules) rulesByList.set(list, (rules = readRules([...list].join(' '))));
  return rules;
}

/** Rewrites the longest ending that has a rule. */
function passOf(list: string, shortestKey: number): (word: string) => string {
  const rules = readRules(list);
  const longest = Math.max(0, ...[...rules.keys()].map((ending) => ending.length));
  return (word) => {
    for (let kept = Math.max(0, word.length - longest); kept < word.length; kept++) {
      const ending = rules.get(word.slice(kept));
      if (ending !== undefined && kept + ending.length >= shortestKey) return word.slice(0, kept) + ending;
    }
    return word;
  };
}

/** A fold that evens out a word's spelling, drops its article, and rewrites its ending. */
export function foldByEndings({ variants = '', article, passes, shortestKey }: FoldRules): (word: string) => string {
  const letters = [...readRules(variants)];
  const steps = passes.map((list) => passOf(list, shortestKey));
  return (written) => {
    let word = written;
    for (const [from, to] of letters) if (word.includes(from)) word = word.replaceAll(from, to);
    if (article) word = word.replace(article, '');
    for (const step of steps) word = step(word);
    return word;
  };
}
