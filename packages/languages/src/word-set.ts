const SKETCH_BITS = 13;

/** A hash of a word's length and three of its letters. Like any `Set`, a list may be asked about what is no string. */
function sketchOf(word: unknown): number {
  if (typeof word !== 'string' || word.length === 0) return 0;
  const { length } = word;
  const letters = word.charCodeAt(0) ^ (word.charCodeAt(length >> 1) << 8) ^ (word.charCodeAt(length - 1) << 16);
  return Math.imul(letters ^ (length << 24), 0x9e3779b1) >>> (32 - SKETCH_BITS);
}

/**
 * A list that is asked about far more words than it holds. V8 interns each new string that a `Set` is asked about, which
 * costs more than all else that is done with a new word, so a bit for each sketch turns most away first.
 */
export class WordSet extends Set<string> {
  #sketches: Int32Array | undefined;
  #asked = 0;

  override add(word: string): this {
    // `Set`'s constructor calls this before the fields exist.
    if (#sketches in this) this.#sketches = undefined;
    return super.add(word);
  }

  override has(word: string): boolean {
    // To sketch a word costs about as much as to ask about one, so a short run does without.
    if (!this.#sketches && this.#asked++ < this.size) return super.has(word);
    const sketch = sketchOf(word);
    return ((this.#sketches ?? this.#sketchAll())[sketch >> 5] & (1 << sketch)) !== 0 && super.has(word);
  }

  #sketchAll(): Int32Array {
    const sketches = (this.#sketches = new Int32Array(1 << (SKETCH_BITS - 5)));
    for (const word of this) {
      const sketch = sketchOf(word);
      sketches[sketch >> 5] |= 1 << sketch;
    }
    return sketches;
  }
}
