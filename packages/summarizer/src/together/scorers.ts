import { createPredictor, type Forest, type Predictor } from '@keygist/boosting';
import { lead } from '../lead.js';
import { learnedScorer, modelFor } from '../learned/scorer.js';
import { scoreChecked, type Scorer, type Scoring } from '../scorer.js';
import { steer } from '../steering.js';
import { scoreAgreement } from './agreement.js';
import forests from './forests.generated.js';
import { hasSeveral, placesIn, type Pool } from './pool.js';
import { supportIn } from './support.js';

/** Documents repeat each other in other words. A sentence loses for that once the summary has most of its content words. */
const DIVERSITY = 0.7;
const TOLERATED = 0.6;

const predictors = new Map<string, Predictor>();

function predictorFor(kind: keyof typeof forests): Predictor {
  return predictors.getOrInsertComputed(kind, () => createPredictor(JSON.parse(forests[kind]()) as Forest));
}

function scoreByPlace(pool: Pool): Scoring {
  return { scores: Float64Array.from(placesIn(pool), (place) => 1 / (1 + place)) };
}

function scoreLearned(pool: Pool, wanted: number): Scoring {
  const { kind, read } = modelFor(pool.sentences.document.language);
  return scoreAgreement(read(pool.sentences), pool, predictorFor(kind), wanted);
}

/** What a scorer means for several documents: none of them comes first, and what only one says counts for less. */
export function scorerOn(pool: Pool, scorer: Scorer = learnedScorer): Scorer {
  if (!hasSeveral(pool)) return scorer;
  return {
    name: scorer.name,
    score(sentences, context) {
      if (scorer === lead) return steer(sentences, scoreByPlace(pool), { diversity: DIVERSITY }, TOLERATED);
      const scoring =
        scorer === learnedScorer ? scoreLearned(pool, context.wanted) : scoreChecked(scorer, sentences, context);
      return steer(sentences, scoring, { weigh: () => supportIn(pool), diversity: DIVERSITY }, TOLERATED);
    },
  };
}
