/** How many of the documents hold each key. */
export function documentFrequencies<Key>(documents: Iterable<Iterable<Key>>): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const keys of documents) for (const key of new Set(keys)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}
