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
  return rulesByList.getOrInsertComputed(list, () => readRules([...list].join(' ')));
}

/** Rules by their endings, which are spelled backwards along the way from the root. */
export interface EndingTree {
  readonly branches: Map<number, EndingTree>;
  readonly length: number;
  rule: string | undefined;
}

export function treeOf(rules: ReadonlyMap<string, string>): EndingTree {
  const root: EndingTree = { branches: new Map(), length: 0, rule: undefined };
  for (const [ending, rule] of rules) {
    let node = root;
    for (let at = ending.length - 1; at >= 0; at--) {
      const next = node.branches.get(ending.charCodeAt(at)) ?? {
        branches: new Map(),
        length: node.length + 1,
        rule: undefined,
      };
      node.branches.set(ending.charCodeAt(at), (node = next));
    }
    node.rule = rule;
  }
  return root;
}

/** The word's longest ending whose rule leaves `shortest` letters or more, or else the root. */
export function longestEnding(word: string, root: EndingTree, shortest = 0): EndingTree {
  let found = root;
  let node: EndingTree | undefined = root;
  for (let at = word.length - 1; at >= 0 && (node = node.branches.get(word.charCodeAt(at))); at--)
    if (node.rule !== undefined && at + node.rule.length >= shortest) found = node;
  return found;
}

/** A fold that evens out a word's spelling, drops its article, and rewrites its ending. */
export function foldByEndings({ variants = '', article, passes, shortestKey }: FoldRules): (word: string) => string {
  const letters = [...readRules(variants)];
  const steps = passes.map((list) => treeOf(readRules(list)));
  return (written) => {
    let word = written;
    for (const [from, to] of letters) if (word.includes(from)) word = word.replaceAll(from, to);
    if (article) word = word.replace(article, '');
    for (const step of steps) {
      const { length, rule } = longestEnding(word, step, shortestKey);
      if (length > 0) word = word.slice(0, -length) + rule;
    }
    return word;
  };
}
