import type { Tagger } from '@keygist/core';
import { lazily } from './model/choose.js';
import type { RankerModel } from './model/file.js';
import { neutralModel } from './model/shipped/neutral.generated.js';
import { taggedModel } from './model/shipped/tagged.generated.js';

const tagged = lazily(taggedModel);
const neutral = lazily(neutralModel);

/** The shipped model for a language other than English that has this tagger, or none. */
export function modelFor(tagger: Tagger | undefined): RankerModel {
  return tagger ? tagged() : neutral();
}
