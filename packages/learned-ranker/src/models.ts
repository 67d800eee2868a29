import type { Tagger } from '@keygist/core';
import { lazily } from './model/choose.js';
import type { RankerModel } from './model/file.js';
import { neutralModel } from './model/shipped/neutral.generated.js';

const neutral = lazily(neutralModel);

/** The shipped model for a language other than English that has this tagger, or none. */
export function modelFor(tagger: Tagger | undefined): RankerModel {
  void tagger;
  return neutral();
}
