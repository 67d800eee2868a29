import { type Document, KeygistError, type Tagger } from '@keygist/core';
import { ANY_TAGGER, type RankerModel, toModel } from './file.js';

/** Gives the model for a document that has this tagger, or none. */
export type ShippedModels = (tagger: Tagger | undefined) => RankerModel;

/** A shipped model, which is parsed when it is first asked for. */
export function lazily(json: () => string): () => RankerModel {
  let model: RankerModel | undefined;
  return () => (model ??= JSON.parse(json()) as RankerModel);
}

const checked = new WeakMap<object, RankerModel>();

/** The caller's model, which must be whole and suit the language and tagger; or else a shipped one. */
export function chooseModel(
  { language }: Document,
  tagger: Tagger | undefined,
  given: RankerModel | undefined,
  shipped: ShippedModels,
): RankerModel {
  if (given && !checked.has(given)) checked.set(given, toModel(given));
  const model = (given && checked.get(given)) ?? shipped(tagger);
  if (model.language !== null && model.language !== language.code) {
    const message = `The model is for the language "${model.language}", not "${language.code}". Name its language, or use another model.`;
    throw new KeygistError('MODEL_MISMATCH', message);
  }
  if (model.tagger !== null && (model.tagger === ANY_TAGGER ? !tagger : model.tagger !== tagger?.name)) {
    const needed = model.tagger === ANY_TAGGER ? 'a tagger' : `the tagger "${model.tagger}"`;
    throw new KeygistError('MODEL_MISMATCH', `The model was trained with ${needed}. Use that tagger.`);
  }
  return model;
}
