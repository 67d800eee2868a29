import { pooled } from '../arrays.js';
import { toDocument } from '../document/analyze.js';
import { type Document, type Input, isDocument } from '../document/document.js';
import { KeygistError, optionError } from '../errors.js';
import { filterPhrases } from './filters.js';
import { focusPhrases } from './focus.js';
import type { Keyword } from './keywords.js';
import { EXTRACTOR_RULES, type ExtractorOptions } from './options.js';
import type { ScoredPhrases } from '../phrases/phrases.js';
import { areScores } from './scores.js';
import { checkOptions, mergeOptions, type Rule } from '../rules.js';
import { selectKeywords } from './selection.js';
import { chooseTagger, type Tagger } from '../tagging/tagger.js';
import { countKept, type Threshold } from './thresholds.js';

type NoOptions = Record<never, never>;

export interface ExtractorDefinition<Own extends object = NoOptions> {
  readonly name: string;
  /** The method's own selection, for callers who give neither `top` nor `threshold`. */
  readonly threshold: Threshold | ((scored: ScoredPhrases, document: Document, options: Own) => number);
  /** The tagger to use on its language when the caller names none. */
  readonly tagger?: Tagger;
  /** The method's own options, each with its default and what it accepts. */
  readonly options?: { readonly [Name in keyof Own]-?: Rule & { readonly default: Own[Name] } };
  /**
   * Finds and scores the candidates. `options.tagger` is undefined for a language that has none. Unless `all` is true,
   * the result only goes to `top` or the method's own threshold, so it may leave out what those would not return.
   */
  score(document: Document, options: ExtractorOptions & Own, all: boolean): ScoredPhrases;
}

/** Every candidate with its score, before any threshold. */
export interface Candidates extends ScoredPhrases {
  readonly document: Document;
}

export interface Extractor<Own extends object = NoOptions> {
  /** The document's keywords, best first. */
  (input: Input, options?: ExtractorOptions & Partial<Own>): Keyword[];
  readonly name: string;
  /** The options that it has been given, with the defaults of its own. */
  readonly options: ExtractorOptions & Own;
  /** The same method with other defaults. */
  with(options: ExtractorOptions & Partial<Own>): Extractor<Own>;
  /** For combiners: every candidate with its score. */
  score(input: Input, options?: ExtractorOptions & Partial<Own>): Candidates;
}

/** Goes by shape, because an outside extractor may bring its own copy of this package. */
export function isExtractor(value: unknown): value is Extractor {
  return typeof value === 'function' && 'score' in value && 'with' in value;
}

function checkScores(name: string, scored: ScoredPhrases): void {
  if (scored?.phrases !== undefined && areScores(scored.scores, scored.phrases.count)) return;
  const message = `The extractor ${name} must return { phrases, scores }, with a finite score of 0 or more for each phrase.`;
  throw new KeygistError('INVALID_EXTRACTOR', message);
}

function checkWordLimits({ minWords = 1, maxWords = Infinity }: ExtractorOptions): void {
  if (minWords <= maxWords) return;
  throw optionError(
    'minWords',
    (nameOf) => `${nameOf('minWords')} (${minWords}) must not be more than ${nameOf('maxWords')} (${maxWords}).`,
  );
}

function bind<Own extends object>(
  definition: ExtractorDefinition<Own>,
  defaults: ExtractorOptions & Own,
): Extractor<Own> {
  type Options = ExtractorOptions & Own;
  type Given = ExtractorOptions & Partial<Own>;
  const { name } = definition;
  const rules = { ...EXTRACTOR_RULES, ...definition.options };

  function resolve(given: Given | undefined): Options {
    if (given === undefined) return defaults;
    checkOptions(name, given, rules);
    const options = mergeOptions(defaults, given as Partial<Options>);
    checkWordLimits(options);
    return options;
  }

  const tagged = mergeOptions(defaults, { tagger: definition.tagger } as Partial<Options>);

  function withTagger(options: Options): Options {
    return options === defaults ? tagged : mergeOptions(tagged, options);
  }

  function score(input: Input, options: Options, all: boolean): Candidates {
    const document = toDocument(input, options);
    const tagger = chooseTagger(document, options.tagger, definition.tagger);
    const found = definition.score(document, tagger === options.tagger ? options : withTagger(options), all);
    checkScores(name, found);
    const allowed = filterPhrases(document, found, options);
    const { phrases, scores } = options.focus ? focusPhrases(document, allowed, options.focus) : allowed;
    return { document, phrases, scores };
  }

  function extract(input: Input, given?: Given): Keyword[] {
    const options = resolve(given);
    const candidates = score(
      input,
      options,
      options.threshold !== undefined || Boolean(options.focus || options.diversity),
    );
    const { document } = candidates;
    const threshold = options.threshold ?? (options.top === undefined ? definition.threshold : 'all');
    const kept =
      typeof threshold === 'function'
        ? Math.max(1, threshold(candidates, document, options))
        : countKept(threshold, candidates, document);
    return selectKeywords(document, candidates, Math.min(options.top ?? kept, kept), options.diversity);
  }

  // A caller's own Document keeps what is worked out for it, so none of that may be pooled.
  const extractor = (input: Input, given?: Given): Keyword[] =>
    isDocument(input) ? extract(input, given) : pooled(() => extract(input, given));

  return Object.assign(Object.defineProperty(extractor, 'name', { value: name }), {
    options: defaults,
    with: (given: Given) => bind(definition, resolve(given)),
    score: (input: Input, given?: Given) => score(input, resolve(given), true),
  });
}

/** Turns a scoring function into an extractor, with the common options, selection and output. */
export function defineExtractor<Own extends object = NoOptions>(definition: ExtractorDefinition<Own>): Extractor<Own> {
  const { name, score, threshold } = definition ?? {};
  const selects = typeof threshold === 'function' || EXTRACTOR_RULES.threshold.accepts(threshold);
  if (typeof name !== 'string' || typeof score !== 'function' || !selects) {
    const message = `defineExtractor needs a name, a score function, and a threshold: ${EXTRACTOR_RULES.threshold.expects}.`;
    throw new KeygistError('INVALID_EXTRACTOR', message);
  }
  const own = Object.entries<{ default: unknown }>(definition.options ?? {});
  return bind(definition, Object.fromEntries(own.map(([option, rule]) => [option, rule.default])) as Own);
}
