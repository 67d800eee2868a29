import type { Document, Input, Language, Tagger } from '@keygist/core';
import { checkOptions, isDocument, optionError, pooled, type Rules, textsOf } from '@keygist/core/internal';
import type { RankerModel } from '@keygist/learned-ranker';
import { englishTagger } from '@keygist/tagger-en';
import { loadEnPosTagger } from './deferred.cjs';
import { analyzeDetected, analyzeNamed } from './detect.js';
import { languageCodes, languageNamed } from './languages.js';
import { taggerOf } from './taggers.js';

/** Options that take a name here, where the small packages take only the object. */
export interface NamedOptions {
  /** A code such as `'fr'`, or a language object. By default, or with `'auto'`, it is detected. */
  readonly language?: string | Language;
  /** `'en'` or `'en-pos'` for English, or a tagger object. By default, the language's own. */
  readonly tagger?: string | Tagger;
}

let enPosTagger: Tagger | undefined;

const TAGGERS = new Map([
  ['en', (): Tagger => englishTagger],
  ['en-pos', (): Tagger => (enPosTagger ??= loadEnPosTagger())],
]);

export const taggerNames: readonly string[] = [...TAGGERS.keys()];

export function taggerFor(tagger: string | Tagger | undefined): Tagger | undefined {
  if (typeof tagger !== 'string') return tagger;
  const load = TAGGERS.get(tagger);
  if (load) return load();
  throw optionError('tagger', () => `There is no tagger ${JSON.stringify(tagger)}. Use ${taggerNames.join(' or ')}.`);
}

/** The language that was named, or `undefined` for one that is to be detected. */
export function languageFor(language: string | Language | undefined): Language | undefined {
  if (typeof language !== 'string') return language;
  // `und` is what detection gives when it finds none of ours.
  return ['auto', 'und'].includes(language) ? undefined : languageNamed(language);
}

/** A model's language stands in for English where a text is too short to tell. */
function languageOfModel({ language }: RankerModel): Language | undefined {
  return language && language !== 'en' && languageCodes().includes(language) ? languageNamed(language) : undefined;
}

export function read(input: Input, language: NamedOptions['language'], model?: RankerModel): Document {
  const named = languageFor(language);
  if (named !== undefined) return analyzeNamed(input, named);
  return isDocument(input) ? input : analyzeDetected(textsOf(input), model && languageOfModel(model));
}

/**
 * The caller's tagger, or else the language's own. One that was asked for by name serves only the documents in its
 * language, so that a batch can mix languages.
 */
export function taggerOn({ language }: Pick<Document, 'language'>, tagger: NamedOptions['tagger']): Tagger | undefined {
  const given = taggerFor(tagger);
  const serves = typeof tagger === 'string' ? given?.language === language.code : given !== undefined;
  return serves ? given : taggerOf(language);
}

const ANALYZE_RULES: Rules = {
  language: { expects: 'a code or a language object', accepts: (value) => ['string', 'object'].includes(typeof value) },
  model: { expects: 'a model from trainKeywords or parseModel', accepts: (value) => typeof value === 'object' },
};

/** Reads a text once, for any number of calls to share. Its `language` tells what was detected. */
export function analyze(
  input: Input,
  options: Pick<NamedOptions, 'language'> & { model?: RankerModel } = {},
): Document {
  checkOptions('analyze', options, ANALYZE_RULES);
  return read(input, options.language, options.model);
}

/** The code of the text's language: `en` when it is too short to tell, and `und` for a script with no list. */
export function detectLanguage(input: Input): string {
  return pooled(() => read(input, undefined).language.code);
}
