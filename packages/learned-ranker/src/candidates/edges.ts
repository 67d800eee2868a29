import { type Document, Tag } from '@keygist/core';
import { Casing, continues, isNoun, Role } from '@keygist/core/internal';

/** A document's tokens, as far as they are known before any phrase is. */
export interface Marked {
  readonly document: Document;
  readonly tags: Uint8Array;
  /** Each token's `Role`, which is 0 for one that is no part of any run. */
  readonly roles: Uint8Array;
}

export function isCapitalized({ words }: Document, token: number): boolean {
  return words[token].casing !== Casing.Lower;
}

/** Whether the run goes on to the left of a phrase that starts here. */
export function openLeft({ roles }: Marked, start: number): boolean {
  return (roles[start] & Role.Bound) !== 0 && roles[start - 1] > 0 && (roles[start - 1] & Role.Link) === 0;
}

/** Whether the run goes on to the right of a phrase that ends here. */
export function openRight({ roles }: Marked, end: number): boolean {
  return end < roles.length && (roles[end] & (Role.Bound | Role.Link)) === Role.Bound;
}

export function nounLeft(marked: Marked, start: number): boolean {
  return openLeft(marked, start) && isNoun(marked.tags[start - 1]);
}

/** Whether the phrase has capitals that the start of a sentence does not explain, at both ends. */
export function isNamed({ document, tags }: Marked, start: number, end: number): boolean {
  const explained = end - start === 1 && !continues(document, start) && tags[start] !== Tag.ProperNoun;
  return !explained && isCapitalized(document, start) && isCapitalized(document, end - 1);
}
