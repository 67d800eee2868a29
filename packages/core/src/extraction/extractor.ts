import { toDocument } from '../document/analyze.js';
import { type Document, type Input, pooledFor } from '../document/document.js';
import { KeygistError, optionError } from '../errors.js';
import { filterPhrases } from './filters.js';
import { focusPhrases } from './focus.js';
import { type Keyword, toKeyword } from './keywords.js';
import { EXTRACTOR_RULES, type ExtractorOptions } from './options.js';
import type { Phrases, ScoredPhrases } from '../phrases/phrases.js';
import { dropCutWords } from '../phrases/whole-words.js';
import { areScores } from './scores.js';
import { checkOptions, mergeOptions, type Rule } from '../rules.js';
import { diversify, listPhrases, selectAll, type Selection } from './selection.js';
import { chooseTagger, type Tagger } from '../tagging/tagger.js';
import { countKept, type Threshold } from './thresholds.js';

type NoOptions = Record<never, never>;

export interface ExtractorDefinition<Own extends object = NoOptions, Found extends ScoredPhrases = ScoredPhrases> {
  readonly name: string;
  /** How many phrases the method keeps, for callers who give neither `top` nor `threshold`. */
  readonly threshold: Threshold | ((scored: ScoredPhrases, document: Document, options: Own) => number);
  /** The tagger to use on its language when the caller names none. */
  readonly tagger?: Tagger;
  /** The method's own options, each with its default and what it accepts. */
  readonly options?: { readonly [Name in keyof Own]-?: Rule & { readonly default: Own[Name] } };
  /** Finds and scores the candidates. `options.tagger` is undefined for a language that has none. */
  score(document: Document, options: ExtractorOptions & Own): Found;
  /**
   * For a method whose phrases repeat each other. `allowed` holds those of `found` that the caller's options allow,
   * and the selection goes by their numbers there.
   */
  select?(allowed: Phrases, found: Found): Selection;
}

/** Every candidate with its score, before any threshold. */
export interface Candidates extends ScoredPhrases {
  readonly document: Document;
}

/** Candidates that the method's selection has yet to go through. */
interface Unselected extends Candidates {
  readonly selection?: Selection;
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

function selected({ document, phrases, scores, selection }: Unselected): Candidates {
  return selection ? { document, ...selectAll({ phrases, scores }, selection) } : { document, phrases, scores };
}

function bind<Own extends object, Found extends ScoredPhrases>(
  definition: ExtractorDefinition<Own, Found>,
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

  function score(input: Input, options: Options): Unselected {
    const document = toDocument(input, options);
    const tagger = chooseTagger(document, options.tagger, definition.tagger);
    const found = definition.score(document, tagger === options.tagger ? options : withTagger(options));
    checkScores(name, found);
    const allowed = filterPhrases(document, dropCutWords(found, tagger?.joins?.(document)), options);
    const { phrases, scores } = options.focus ? focusPhrases(document, allowed, options.focus) : allowed;
    return { document, phrases, scores, selection: definition.select?.(phrases, found) };
  }

  function extract(input: Input, given?: Given): Keyword[] {
    const options = resolve(given);
    const scored = score(input, options);
    // A caller's threshold measures the scores that the selection leaves.
    const candidates: Unselected = options.threshold === undefined ? scored : selected(scored);
    const { document, phrases, selection } = candidates;
    const threshold = options.threshold ?? (options.top === undefined ? definition.threshold : 'all');
    const kept =
      typeof threshold === 'function'
        ? Math.max(1, threshold(candidates, document, options))
        : countKept(threshold, candidates, document);
    const { top, diversity } = options;
    const most = Math.min(top ?? kept, kept);
    const { listed, scores } = listPhrases(
      candidates,
      diversity ? diversify(document, candidates, diversity, selection) : selection,
      (count, next) => count >= most || (top === undefined && selection?.isEnough?.(count, next) === true),
    );
    return listed.map((phrase) => toKeyword(document, phrases, phrase, scores[phrase]));
  }

  const extractor = (input: Input, given?: Given): Keyword[] => pooledFor([input], () => extract(input, given));

  return Object.assign(Object.defineProperty(extractor, 'name', { value: name }), {
    options: defaults,
    with: (given: Given) => bind(definition, resolve(given)),
    score: (input: Input, given?: Given) => selected(score(input, resolve(given))),
  });
}

/** Turns a scoring function into an extractor, with the common options, selection and output. */
export function defineExtractor<Own extends object = NoOptions, Found extends ScoredPhrases = ScoredPhrases>(
  definition: ExtractorDefinition<Own, Found>,
): Extractor<Own> {
  const { name, score, threshold } = definition ?? {};
  const selects = typeof threshold === 'function' || EXTRACTOR_RULES.threshold.accepts(threshold);
  if (typeof name !== 'string' || typeof score !== 'function' || !selects) {
    const message = `defineExtractor needs a name, a score function, and a threshold: ${EXTRACTOR_RULES.threshold.expects}.`;
    throw new KeygistError('INVALID_EXTRACTOR', message);
  }
  const own = Object.entries<{ default: unknown }>(definition.options ?? {});
  return bind(definition, Object.fromEntries(own.map(([option, rule]) => [option, rule.default])) as Own);
}
