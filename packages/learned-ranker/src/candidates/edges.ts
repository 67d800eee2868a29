import { type Document, Tag } from '@keygist/core';
import { Casing, continues, endsRun } from '@keygist/core/internal';

/** A document's tokens, as far as they are known before any phrase is. */
export interface Marked {
  readonly document: Document;
  readonly tags: Uint8Array;
  /** Over 0 for each word that may be part of a phrase. */
  readonly members: Uint8Array;
}

export function isCapitalized({ words }: Document, token: number): boolean {
  return words[token].casing !== Casing.Lower;
}

/** Whether the run goes on to the left of a phrase that starts here. */
export function openLeft({ document, members }: Marked, start: number): boolean {
  return continues(document, start) && members[start - 1] > 0 && !endsRun(document, start - 1);
}

/** Whether the run goes on to the right of a phrase that ends here. */
export function openRight({ document, members }: Marked, end: number): boolean {
  return continues(document, end) && members[end] > 0 && !endsRun(document, end - 1);
}

/** Whether the phrase has capitals that the start of a sentence does not explain, at both ends. */
export function isNamed({ document, tags }: Marked, start: number, end: number): boolean {
  const explained = end - start === 1 && !continues(document, start) && tags[start] !== Tag.ProperNoun;
  return !explained && isCapitalized(document, start) && isCapitalized(document, end - 1);
}
