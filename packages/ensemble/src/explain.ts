import {
  analyze,
  type ExtractorOptions,
  firstStart,
  type Input,
  type Keyword,
  type Phrases,
  type Span,
} from '@keygist/core';
import { Ranking, toKeyword, weighForLength } from '@keygist/core/internal';
import { countVotes, optionsFor, survivors } from './ballot.js';
import { ensemble, type EnsembleOptions } from './ensemble.js';

/** What one member made of a candidate. */
export interface Vote {
  extractor: string;
  score: number;
  /** The score over that member's best: what the ensemble adds up. */
  normalized: number;
  /** Whether the member would return it by itself, at its own threshold. */
  extracted: boolean;
}

export interface ExplainedPhrase extends Keyword {
  /** Returned by the ensemble; a candidate that was not; or a lone word that only one member found. */
  status: 'extracted' | 'candidate' | 'pruned';
  /** One for each member, in order: null where it did not find the phrase. */
  votes: (Vote | null)[];
}

export interface Explanation {
  extractors: string[];
  /** Every member's candidates, best first. */
  phrases: ExplainedPhrase[];
}

const placeOf = ([{ field, start, end }]: Span[]): string => `${field} ${start} ${end}`;

/** Why the ensemble chose as it did: the paper's Table 1, for any document. Takes the ensemble's options. */
export function explainEnsemble(input: Input, options: ExtractorOptions & Partial<EnsembleOptions> = {}): Explanation {
  const { extractors, tagger, language, stopwords, literal } = ensemble.with(options).options;
  const document = analyze(input, { language, stopwords });
  const ballot = weighForLength(document, countVotes(document, extractors, tagger), { literal });
  const isAmong = (keywords: Keyword[], phrases: Phrases): ((phrase: number) => boolean) => {
    const places = new Set(keywords.map(({ spans }) => placeOf(spans)));
    return (phrase) => places.has(placeOf(toKeyword(document, phrases, phrase, 0).spans));
  };

  const kept = new Set(survivors(ballot));
  const isChosen = isAmong(ensemble(document, options), ballot.phrases);
  const rows = Array.from(ballot.scores, (score, phrase): ExplainedPhrase => {
    const status = isChosen(phrase) ? 'extracted' : kept.has(phrase) ? 'candidate' : 'pruned';
    return { ...toKeyword(document, ballot.phrases, phrase, score), status, votes: extractors.map(() => null) };
  });
  ballot.votes.forEach(({ candidates, phraseOf, normalized }, member) => {
    const extractor = extractors[member];
    const isExtracted = isAmong(extractor(document, optionsFor(extractor, tagger, literal)), candidates.phrases);
    candidates.scores.forEach((score, own) => {
      rows[phraseOf[own]].votes[member] = {
        extractor: extractor.name,
        score,
        normalized: normalized[own],
        extracted: isExtracted(own),
      };
    });
  });

  const ranking = new Ranking(ballot.scores, (phrase) => firstStart(ballot.phrases, phrase));
  return { extractors: extractors.map(({ name }) => name), phrases: rows.map(() => rows[ranking.next()]) };
}
