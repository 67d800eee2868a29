import { defineExtractor, type Document, type Extractor, type ScoredPhrases } from '@keygist/core';
import { markFocus } from '@keygist/core/internal';
import { englishTagger } from '@keygist/tagger-en';
import { type Candidates, findCandidates } from './candidates/candidates.js';
import { chooseModel, type ShippedModels } from './model/choose.js';
import type { RankerModel } from './model/file.js';
import { scoreCandidates } from './model/score.js';
import { lowerAsides } from './selection/asides.js';
import { DistinctList } from './selection/distinct.js';
import { underStopList } from './selection/stop-list.js';
import { findFullNames, passToWholes } from './selection/wholes.js';

export interface LearnedOptions {
  /** A model from `trainRanker` or `parseModel`. By default, the shipped one for the document's language. */
  model: RankerModel | undefined;
}

/** Scored candidates, with what the selection needs to know of them. */
export interface Ranked extends ScoredPhrases {
  readonly candidates: Candidates;
  /** For a surname's candidate, the full name's. */
  readonly fullNames: ReadonlyMap<number, number>;
  readonly cutoff: number;
}

/**
 * The learned ranker: the candidates are the parts of noun phrases, the model gives each its chance of being a
 * keyphrase, and the selection prefers whole terms and passes over those that repeat a better one.
 */
export function defineLearned(shipped: ShippedModels): Extractor<LearnedOptions> {
  return defineExtractor<LearnedOptions, Ranked>({
    name: 'learned',
    tagger: englishTagger,
    options: {
      model: {
        default: undefined,
        expects: 'a model from trainRanker or parseModel',
        accepts: (value) => typeof value === 'object' && value !== null,
      },
    },
    threshold: 'all',
    score(given, options) {
      const model = chooseModel(given, options.tagger, options.model, shipped);
      const tagger = model.tagger === null ? undefined : options.tagger;
      const focus = options.focus ? markFocus(given, options.focus) : undefined;
      return underStopList(given, (document: Document) => {
        const candidates = findCandidates(document, tagger, model.phrases, focus);
        const verdict = scoreCandidates(candidates, model);
        const fullNames = findFullNames(candidates, verdict.shortlisted);
        const scores = passToWholes(candidates, verdict, fullNames);
        lowerAsides(candidates, verdict, scores);
        return { phrases: candidates.phrases, scores, candidates, fullNames, cutoff: model.cutoff };
      });
    },
    select: (allowed, ranked) => new DistinctList(allowed, ranked),
  });
}
