import type { Extractor, ExtractorOptions, Input, Keyword } from '@keygist/core';
import { checkOptionsObject, pooledFor, recycledFor } from '@keygist/core/internal';
import { ensemble, explainEnsemble, type Explanation } from '@keygist/ensemble';
import { type TagOptions, tagsFor } from './collection-options.js';
import { extractorFor, type KeywordMethod } from './methods.js';
import { type NamedOptions, read } from './names.js';
import { type GivenOptions, type OwnOptions, route } from './routing.js';

interface CommonOptions extends Omit<ExtractorOptions, keyof NamedOptions>, NamedOptions {}

export type KeywordOptions<Method extends KeywordMethod | Extractor = KeywordMethod | Extractor> = CommonOptions & {
  /** A name from `extractors`, or an extractor. `learned` by default. */
  readonly method?: Method;
} & TagOptions &
  OwnOptions<Method>;

/** The document's keywords, best first. */
export function keywords<Method extends KeywordMethod | Extractor = 'learned'>(
  input: Input,
  options?: KeywordOptions<Method>,
): Keyword[];
export function keywords(input: Input, options: GivenOptions & TagOptions = {}): Keyword[] {
  checkOptionsObject('keywords', options);
  const extractor = extractorFor(options.method ?? 'learned');
  return recycledFor(input, options, () => {
    const document = read(input, options.language, options.model);
    if (options.collection !== undefined || options.tags !== undefined) return tagsFor(document, extractor, options);
    return extractor(document, route(document, options, extractor));
  });
}

/** What each member of the ensemble made of each candidate. */
export function explain(input: Input, options: CommonOptions & OwnOptions<'ensemble'> = {}): Explanation {
  checkOptionsObject('explain', options);
  return pooledFor([input], () => {
    const document = read(input, options.language, options.model);
    return explainEnsemble(document, route(document, options, ensemble));
  });
}
