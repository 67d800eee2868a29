import type { Question, Source } from '../messages.js';

const KEY = 'keygist-work';
/** So many sources are kept for Undo and Redo. */
const KEPT = 10;

interface Kept extends Omit<Question, 'source'> {
  sources: Source[];
  /** The place of the one that is shown. */
  at: number;
}

/** The visitor's texts and settings. They are kept in the tab's own storage, and so end with the tab. */
export class Work {
  method: string;
  sentences: number;
  private readonly sources: Source[];
  private at: number;

  constructor(first: Question) {
    const kept = Work.restore() ?? { ...first, sources: [first.source], at: 0 };
    ({ method: this.method, sentences: this.sentences, sources: this.sources, at: this.at } = kept);
  }

  private static restore(): Kept | null {
    try {
      return JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
    } catch {
      // The visitor has turned storage off, which `save` reports.
      return null;
    }
  }

  get source(): Source {
    return this.sources[this.at];
  }

  set source(edited: Source) {
    this.sources[this.at] = edited;
  }

  /** Puts a new source after the current one. Those that were undone stay, as they may hold edits. */
  add(source: Source): void {
    this.sources.splice(++this.at, 0, source);
    if (this.sources.length <= KEPT) return;
    this.sources.splice(this.at > KEPT / 2 ? 0 : -1, 1);
    this.at = this.sources.indexOf(source);
  }

  canStep(by: number): boolean {
    return this.at + by in this.sources;
  }

  step(by: number): void {
    this.at += by;
  }

  /** Stores as many of the sources around the current one as there is room for. Gives whether that one had room. */
  save(): boolean {
    const { method, sentences, sources, at } = this;
    for (const reach of [KEPT, 1, 0]) {
      const from = Math.max(at - reach, 0);
      const kept: Kept = { method, sentences, sources: sources.slice(from, at + reach + 1), at: at - from };
      try {
        sessionStorage.setItem(KEY, JSON.stringify(kept));
        return true;
      } catch {
        // There is no room for so many, or no storage at all.
      }
    }
    return false;
  }
}
