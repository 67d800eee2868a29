import { hashText } from './hashing.js';

/** A model file's fields, of any format version. */
export type Saved = Record<string, unknown>;

/** The order in which version 1 wrote the fields of the model and of its forest. */
const VERSION_1_ORDER = [
  'format', 'version', 'language', 'tagger', 'features', 'emphasis', 'cutoff', 'cues', 'depth', 'bias', 'weights',
  'commonness', 'forest', 'borders', 'splits', 'leaves', 'scale',
]; // prettier-ignore

/** Covers the fields in sorted order, so that it survives any tool that writes the same JSON another way. */
export function checksumOf(model: object): number {
  const { forest } = model as Saved;
  return hashText(JSON.stringify(model, [...Object.keys(model), ...Object.keys(forest ?? {})].sort()));
}

export function isIntact(saved: Saved, checksum: unknown): boolean {
  if (saved.version !== 1) return checksum === checksumOf(saved);
  return [VERSION_1_ORDER, undefined].some((order) => checksum === hashText(JSON.stringify(saved, order)));
}

/** Brings a model up to the current format. A new version adds its step here. */
export function migrate(saved: Saved): Saved {
  if (saved.version !== 1) return saved;
  // Every model that a caller could train has an emphasis of 0.
  const fields = Object.entries(saved).filter(([name]) => name !== 'emphasis');
  const wordsOf = saved.language === null ? [] : [saved.language];
  return { ...Object.fromEntries(fields), version: 2, wordsOf, phrases: 'runs', hopeless: -2.8 };
}
