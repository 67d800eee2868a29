/** A fold that rewrites the longest of `endings` that leaves a key of at least `shortestKey` letters. */
export function foldByEndings(
  endings: readonly (readonly [ending: string, replacement: string])[],
  shortestKey: number,
): (word: string) => string {
  const longestFirst = endings.toSorted(([a], [b]) => b.length - a.length);
  return (word) => {
    for (const [ending, replacement] of longestFirst) {
      const kept = word.length - ending.length;
      if (kept + replacement.length >= shortestKey && word.endsWith(ending)) return word.slice(0, kept) + replacement;
    }
    return word;
  };
}
