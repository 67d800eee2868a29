import { type Forest, isForest } from '@keygist/boosting';
import { KeygistError } from '@keygist/core';
import { PHRASE_KINDS, type PhraseKind } from '../candidates/candidates.js';
import { isPackedTable } from './byte-table.js';
import { placesOfCues } from './cues.js';
import { placeOfFeature } from './features/columns.js';
import { checksumOf, isIntact, migrate, type Saved } from './migrate.js';

export const FORMAT = 'keygist-ranker';
export const VERSION = 3;
/** Stands for a tagger's name in a model that suits every tagger. */
export const ANY_TAGGER = '*';

/** A trained ranker, as plain data. */
export interface RankerModel {
  readonly format: typeof FORMAT;
  readonly version: typeof VERSION;
  /** The code of the one language that it is for, or null if it suits any. */
  readonly language: string | null;
  /** The name of the tagger that it was trained with, or null for none. */
  readonly tagger: string | null;
  /** How its candidates are found. */
  readonly phrases: PhraseKind;
  /** The codes of the languages whose words it knows. */
  readonly wordsOf: readonly string[];
  /** The first stage: its cues, and a table of their weights by hash. */
  readonly cues: readonly string[];
  readonly bias: number;
  readonly weights: string;
  /** Whether the cues' hashes are mixed once more, as they were up to format version 2. */
  readonly scattered: boolean;
  /** Past its first few rows, the shortlist takes nothing with lower log-odds. */
  readonly hopeless: number;
  /** How many training documents hold each stem. */
  readonly commonness: string;
  /** How many have each phrase for a label, and how many hold it. */
  readonly labels: string;
  /** The forest's columns. */
  readonly features: readonly string[];
  readonly forest: Forest;
  /** The least score worth returning. */
  readonly cutoff: number;
}

function invalid(cause: string): KeygistError {
  return new KeygistError('INVALID_MODEL', cause);
}

function damaged(): KeygistError {
  return invalid('The model is damaged. Restore it from a copy, or train it again.');
}

function isNames(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((name) => typeof name === 'string');
}

/** The value as a model that this release can run, migrated if it is of an earlier format. Throws if it is none. */
export function toModel(value: unknown): RankerModel {
  const saved = value as Saved | null;
  if (saved?.format !== FORMAT) throw invalid('This is not a keygist model. Make one with "keygist train keywords".');
  if (typeof saved.version === 'number' && saved.version > VERSION) {
    throw invalid(
      `The model has format version ${saved.version}, and this release reads up to ${VERSION}. Upgrade keygist.`,
    );
  }
  const model = migrate(saved) as unknown as RankerModel;
  const { version, cues, features, language, tagger } = model;
  if (version !== VERSION || !isNames(cues) || !isNames(features)) throw damaged();
  const unknown =
    features.find((name) => placeOfFeature(name) < 0) ?? cues.find((name) => placesOfCues([name], true)[0] < 0);
  if (unknown !== undefined) {
    throw invalid(`The model uses the feature ${JSON.stringify(unknown)}, which this release lacks. Upgrade keygist.`);
  }
  const sound =
    [language, tagger].every((name) => name === null || typeof name === 'string') &&
    PHRASE_KINDS.includes(model.phrases) &&
    isNames(model.wordsOf) &&
    typeof model.scattered === 'boolean' &&
    [model.bias, model.hopeless, model.cutoff].every(Number.isFinite) &&
    [model.weights, model.commonness, model.labels].every(isPackedTable) &&
    isForest(model.forest, features.length);
  if (!sound) throw damaged();
  return model;
}

/** The text of a model file: JSON, with a checksum. */
export function serializeModel(model: RankerModel): string {
  // A caller may have read a file with JSON.parse, which leaves its checksum in.
  const current = { ...toModel(model), checksum: undefined };
  return `${JSON.stringify({ ...current, checksum: checksumOf(current) })}\n`;
}

/** Reads the text of a model file. A damaged or newer one throws `INVALID_MODEL`. */
export function parseModel(text: string): RankerModel {
  let file: Saved | null = null;
  try {
    file = JSON.parse(text) as Saved | null;
  } catch {
    if (text.includes(FORMAT)) throw damaged();
  }
  const { checksum, ...saved } = file ?? {};
  const model = toModel(saved);
  if (!isIntact(saved, checksum)) throw damaged();
  return model;
}
