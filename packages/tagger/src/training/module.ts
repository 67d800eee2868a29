import type { TaggerModel } from '../model.js';

/** The source of a module that exports the model's tagger as `name`. Bundlers keep the `credit`. */
export function moduleOf(model: TaggerModel, name: string, credit: string): string {
  return `/*! ${credit} */
// Written by scripts/train.ts.
import { createTagger } from '@keygist/tagger';

export const ${name} = /* @__PURE__ */ createTagger(${JSON.stringify(model, undefined, 2)});
`;
}
