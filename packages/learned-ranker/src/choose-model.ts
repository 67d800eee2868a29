import { type Document, KeygistError, type Tagger } from '@keygist/core';
import { checkModel, type RankerModel } from './model.js';
import { englishModel } from './models/english.generated.js';
import { neutralModel } from './models/neutral.generated.js';

let english: RankerModel | undefined;
let neutral: RankerModel | undefined;
const checked = new WeakSet<RankerModel>();

/** The caller's model, or else the shipped one for the document's language. */
export function modelFor({ language }: Document, given: RankerModel | undefined): RankerModel {
  if (given) return given;
  if (language.code === 'en') return (english ??= JSON.parse(englishModel) as RankerModel);
  return (neutral ??= JSON.parse(neutralModel) as RankerModel);
}

/** Throws unless a caller's model is whole, and was trained on this language and with this tagger. */
export function checkFit(model: RankerModel, { language }: Document, tagger: Tagger | undefined): void {
  if (!checked.has(model)) {
    checkModel(model);
    checked.add(model);
  }
  if (model.language !== null && model.language !== language.code) {
    const message = `The model is for the language "${model.language}", not "${language.code}". Name its language, or use another model.`;
    throw new KeygistError('MODEL_MISMATCH', message);
  }
  if (model.tagger !== null && model.tagger !== tagger?.name) {
    throw new KeygistError(
      'MODEL_MISMATCH',
      `The model was trained with the tagger "${model.tagger}". Use that tagger.`,
    );
  }
}
