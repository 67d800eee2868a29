import { defineExtractor, type Extractor, type LengthOptions } from '@keygist/core';
import { forAnyLength, isExtractor, pickScored } from '@keygist/core/internal';
import { rake } from '@keygist/rake';
import { take } from '@keygist/take';
import { textRank } from '@keygist/textrank';
import { countVotes, survivors } from './ballot.js';

export interface EnsembleOptions extends LengthOptions {
  /** The members: anything made by `defineExtractor`. */
  extractors: readonly Extractor[];
}

/**
 * An ensemble of extractors: their candidates are pooled, pruned, scored by agreement, and cut at the mean.
 * Pay, Lucci and Cox, 2019.
 */
export const ensemble: Extractor<EnsembleOptions> = defineExtractor(
  forAnyLength<EnsembleOptions>({
    name: 'ensemble',
    threshold: 'mean',
    options: {
      extractors: {
        default: [textRank, rake, take],
        expects: 'an array of one or more extractors made by defineExtractor',
        accepts: (value) => Array.isArray(value) && value.length > 0 && value.every(isExtractor),
      },
    },
    score(document, { extractors, tagger }) {
      const ballot = countVotes(document, extractors, tagger);
      return pickScored(ballot, survivors(ballot));
    },
  }),
);
