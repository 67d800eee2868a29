import type { Language } from '@keygist/core';
import type { Scorer } from '../scorer.js';
import { scoreWith } from './appraise.js';
import english from './english.generated.js';
import type { ModelKind, SummaryModel } from './model.js';
import neutral from './neutral.generated.js';
import { createReader, type Reader } from './reading.js';

const MODELS = { english, neutral };
/** The models that know a language's words, by its code. */
const KINDS = new Map<string, ModelKind>([['en', 'english']]);

interface Prepared {
  readonly kind: ModelKind;
  readonly read: Reader;
  readonly score: Scorer['score'];
}

const prepared = new Map<ModelKind, Prepared>();

/** A language with no model of its own gets one that knows no words. Each is parsed on first use. */
export function modelFor({ code }: Language): Prepared {
  return prepared.getOrInsertComputed(KINDS.get(code) ?? 'neutral', (kind) => {
    const model = JSON.parse(MODELS[kind]()) as SummaryModel;
    const read = createReader(model.lexicon);
    return { kind, read, score: scoreWith(model, read) };
  });
}

/** Boosted trees forecast what a person's summary would hold, and sentences are scored by what they add to it as a set. */
export const learnedScorer: Scorer = {
  name: 'learned',
  score: (sentences, context) => modelFor(sentences.document.language).score(sentences, context),
};
