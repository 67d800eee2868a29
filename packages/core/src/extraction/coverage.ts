import { uint8Array } from '../arrays.js';
import type { Document } from '../document/document.js';
import { stemsOf } from '../document/memo.js';

/** The stems that the results chosen so far have used: what `diversity` measures repetition against. */
export class Coverage {
  private readonly document: Document;
  private readonly stemOfTerm: Int32Array;
  private readonly covered: Uint8Array;

  constructor(document: Document) {
    const { ofTerm, count } = stemsOf(document);
    this.document = document;
    this.stemOfTerm = ofTerm;
    this.covered = uint8Array(count);
  }

  add(start: number, end: number): void {
    const { terms, content } = this.document;
    for (let token = start; token < end; token++) this.covered[this.stemOfTerm[terms[token]]] |= content[token];
  }

  /** The share, from 0 to 1, of the content words from `start` up to `end` that are covered. */
  share(start: number, end: number): number {
    const { terms, content } = this.document;
    let words = 0;
    let repeated = 0;
    for (let token = start; token < end; token++) {
      words += content[token];
      repeated += content[token] & this.covered[this.stemOfTerm[terms[token]]];
    }
    return repeated / (words || 1);
  }
}
