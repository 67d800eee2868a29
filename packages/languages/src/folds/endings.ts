/** Reads rules written as `ending:value`, or `ending` alone for an empty value. */
function readRules(rules: string): Map<string, string> {
  return new Map(rules.split(' ').map((rule) => [rule.split(':')[0], rule.split(':')[1] ?? '']));
}

/**
 * A fold that evens out a word's spelling by `variants`, drops its `article`, and then rewrites the longest of
 * `endings` that leaves a key of at least `shortestKey` letters.
 */
export function foldByEndings(
  endings: string,
  shortestKey: number,
  variants: readonly (readonly [from: string, to: string])[] = [],
  article?: RegExp,
): (word: string) => string {
  const rules = readRules(endings);
  const longest = Math.max(...[...rules.keys()].map((ending) => ending.length));
  return (written) => {
    let word = written;
    for (const [from, to] of variants) if (word.includes(from)) word = word.replaceAll(from, to);
    if (article) word = word.replace(article, '');
    for (let kept = Math.max(0, word.length - longest); kept < word.length; kept++) {
      const replacement = rules.get(word.slice(kept));
      if (replacement !== undefined && kept + replacement.length >= shortestKey)
        return word.slice(0, kept) + replacement;
    }
    return word;
  };
}
