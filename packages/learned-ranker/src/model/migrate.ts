import { fromText, packTable } from './byte-table.js';
import { ZERO_LEVEL } from './cues.js';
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

function fromVersion1(saved: Saved): Saved {
  // Every model that a caller could train has an emphasis of 0.
  const fields = Object.entries(saved).filter(([name]) => name !== 'emphasis');
  const wordsOf = saved.language === null ? [] : [saved.language];
  return { ...Object.fromEntries(fields), version: 2, wordsOf, phrases: 'runs', hopeless: -2.8 };
}

/** Version 2 wrote a character for every entry of a table. One of an unsound length packs to no table. */
function fromVersion2(saved: Saved): Saved {
  const pack = (text: unknown, usual: number): unknown =>
    typeof text === 'string' && Number.isInteger(Math.log2(text.length)) && packTable(fromText(text), usual);
  const [weights, commonness] = [pack(saved.weights, ZERO_LEVEL), pack(saved.commonness, 0)];
  return { ...saved, version: 3, scattered: true, weights, commonness, labels: packTable(new Uint8Array(1), 0) };
}

/** Brings a model up to the current format. A new version adds its step here. */
export function migrate(saved: Saved): Saved {
  if (saved.version === 1) return migrate(fromVersion1(saved));
  return saved.version === 2 ? fromVersion2(saved) : saved;
}
