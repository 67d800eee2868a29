export interface SnowballProgram {
  setCurrent(word: string): void;
  innerStem(): void;
  getCurrent(): string;
}

/** Runs one of NLP.js's Snowball programs directly, since its `stemWord` keeps every word in an unbounded cache. */
export function stemmerOf(program: SnowballProgram): (word: string) => string {
  return (word) => {
    program.setCurrent(word);
    program.innerStem();
    return program.getCurrent();
  };
}
