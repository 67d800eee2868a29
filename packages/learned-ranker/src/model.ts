import { type Forest, isForest } from '@keygist/boosting';
import { KeygistError } from '@keygist/core';
import { isByteTable } from './byte-table.js';
import { CUES, NEUTRAL_CUES } from './cues.js';
import { placeOfFeature } from './features/columns.js';
import { hashText } from './hashing.js';
import type { CueModel } from './shortlist.js';

export const FORMAT = 'keygist-ranker';
export const VERSION = 1;

/** A trained ranker, as plain data. */
export interface RankerModel extends CueModel {
  readonly format: typeof FORMAT;
  readonly version: typeof VERSION;
  /** The code of the language whose words it knows, or null if it suits any. */
  readonly language: string | null;
  /** The name of the tagger that it was trained with, or null for none. */
  readonly tagger: string | null;
  /** How many training documents hold each stem. */
  readonly commonness: string;
  /** The forest's columns. */
  readonly features: readonly string[];
  readonly forest: Forest;
  /** The log-odds that a phrase loses for standing only once. */
  readonly emphasis: number;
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

function checkFormat(model: Partial<RankerModel> | null): void {
  if (model?.format !== FORMAT) throw invalid('This is not a keygist model. Make one with "keygist train keywords".');
  if (typeof model.version === 'number' && model.version > VERSION) {
    throw invalid(
      `The model has format version ${model.version}, and this release reads up to ${VERSION}. Upgrade keygist.`,
    );
  }
}

/** Throws unless the value is a whole model that this release can run. */
export function checkModel(value: unknown): asserts value is RankerModel {
  const model = value as Partial<RankerModel>;
  checkFormat(model);
  const { version, cues, features, language, tagger } = model;
  if (version !== VERSION || !isNames(cues) || !isNames(features)) throw damaged();
  const unknown = features.find((name) => placeOfFeature(name) < 0) ?? cues.find((name, at) => name !== CUES[at]);
  if (unknown !== undefined) {
    throw invalid(`The model uses the feature ${JSON.stringify(unknown)}, which this release lacks. Upgrade keygist.`);
  }
  const sound =
    (cues.length === CUES.length || cues.length === NEUTRAL_CUES.length) &&
    [language, tagger].every((name) => name === null || typeof name === 'string') &&
    [model.bias, model.cutoff, model.emphasis].every(Number.isFinite) &&
    [model.weights, model.commonness].every(isByteTable) &&
    isForest(model.forest, features.length);
  if (!sound) throw damaged();
}

/** The text of a model file: JSON, with a checksum. */
export function serializeModel(model: RankerModel): string {
  return `${JSON.stringify({ ...model, checksum: hashText(JSON.stringify(model)) })}\n`;
}

/** Reads the text of a model file. A damaged or newer one throws `INVALID_MODEL`. */
export function parseModel(text: string): RankerModel {
  let file: Partial<RankerModel> & { checksum?: number };
  try {
    file = JSON.parse(text) as typeof file;
  } catch {
    if (text.includes(FORMAT)) throw damaged();
    file = {};
  }
  checkFormat(file);
  const { checksum, ...model } = file;
  checkModel(model);
  if (checksum !== hashText(JSON.stringify(model))) throw damaged();
  return model;
}
