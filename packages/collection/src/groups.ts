/** What tells one group from another. A CSV file's "1" is a JSON file's 1, and stray spaces make no new group. */
function keyOf(group: unknown): string {
  return typeof group === 'string' ? group.trim() : (JSON.stringify(group ?? undefined) ?? '');
}

function compareKeys(one: string, other: string): number {
  const [first, second] = [one, other].map((key) =>
    key !== '' && Number.isFinite(Number(key)) ? Number(key) : Infinity,
  );
  return first === second ? compareText(one, other) : first - second;
}

/** An order that is the same in every locale. */
export function compareText(one: string, other: string): number {
  return Number(one > other) - Number(one < other);
}

/** Keeps something for each distinct value of a field. */
export class Groups<Kept> {
  private readonly entries = new Map<string, [group: unknown, kept: Kept]>();

  constructor(private readonly create: () => Kept) {}

  of(group: unknown): Kept {
    const key = keyOf(group);
    return this.entries.getOrInsertComputed(key, () => [typeof group === 'string' ? key : group, this.create()])[1];
  }

  /** Numbers come first, by their value, so that the order of the rows does not matter. */
  sorted(): [group: unknown, kept: Kept][] {
    return [...this.entries].sort(([one], [other]) => compareKeys(one, other)).map(([, entry]) => entry);
  }
}
