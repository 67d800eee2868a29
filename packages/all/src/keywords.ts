import type { Document, Extractor, ExtractorOptions, Input, Keyword } from '@keygist/core';
import { checkOptionsObject } from '@keygist/core/internal';
import { explainEnsemble, type Explanation } from '@keygist/ensemble';
import type { RankerModel } from '@keygist/learned-ranker';
import { extractorFor } from './methods.js';
import { type NamedOptions, read, taggerNames, taggerOn } from './names.js';

/** Options that only some methods take. Any other, such as `window`, goes to the method as it is. */
export interface OwnOptions {
  /** The ensemble's members. */
  readonly extractors?: readonly (string | Extractor)[];
  /** For `learned`: a model of your own. It brings the tagger that it was trained with. */
  readonly model?: RankerModel;
  readonly [option: string]: unknown;
}

export interface KeywordOptions extends Omit<ExtractorOptions, keyof NamedOptions>, NamedOptions, OwnOptions {
  /** A name from `extractors`, or an extractor. `learned` by default. */
  readonly method?: string | Extractor;
}

/** The document, and the options with every name turned into its object. */
export function resolve(input: Input, options: NamedOptions & OwnOptions): [Document, ExtractorOptions | undefined] {
  const { model, extractors } = options;
  const document = read(input, options.language, model);
  let resolved: Record<string, unknown> | undefined;
  for (const name in options) {
    if (name !== 'method' && name !== 'language' && options[name] !== undefined)
      (resolved ??= {})[name] = options[name];
  }
  if (resolved) {
    resolved.tagger = taggerOn(document, options.tagger ?? taggerNames.find((name) => name === model?.tagger));
    if (Array.isArray(extractors)) resolved.extractors = extractors.map((member) => extractorFor(member));
  }
  return [document, resolved];
}

/** The document's keywords, best first. */
export function keywords(input: Input, options: KeywordOptions = {}): Keyword[] {
  checkOptionsObject('keywords', options);
  const extractor = extractorFor(options.method ?? 'learned');
  const [document, resolved] = resolve(input, options);
  return extractor(document, resolved);
}

/** What each member of the ensemble made of each candidate. */
export function explain(input: Input, options: Omit<KeywordOptions, 'method'> = {}): Explanation {
  checkOptionsObject('explain', options);
  return explainEnsemble(...resolve(input, options));
}
