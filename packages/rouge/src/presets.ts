import type { MultiReference } from './score.js';
import { ANY_SCRIPT, GOOGLE_ASCII, PERL_ASCII, type Alphabet } from './text/alphabets.js';
import { NLTK_PORTER, PERL_PORTER, type PorterVariant } from './text/porter.js';

/** Everything on which the reference tools differ. */
export interface Preset {
  alphabet: Alphabet;
  porter: PorterVariant;
  multiReference: MultiReference;
  /** Whether a stop word of several tokens, such as "don't", matches those tokens in a row. */
  stopPhrases: boolean;
  /** Whether ROUGE-L and ROUGE-W compare line with line, as ROUGE-Lsum does. */
  byLine: boolean;
  /** Whether ROUGE-SU counts a text's last word as a unigram. */
  lastUnigram: boolean;
}

const DEFAULT: Preset = {
  alphabet: ANY_SCRIPT,
  porter: NLTK_PORTER,
  multiReference: 'best-f',
  stopPhrases: true,
  byLine: false,
  lastUnigram: true,
};

export const PRESETS = {
  default: DEFAULT,
  /** rouge-score 0.1.2. */
  google: { ...DEFAULT, alphabet: GOOGLE_ASCII },
  /** ROUGE-1.5.5.pl. */
  perl: {
    alphabet: PERL_ASCII,
    porter: PERL_PORTER,
    multiReference: 'pooled',
    stopPhrases: false,
    byLine: true,
    lastUnigram: false,
  },
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof PRESETS;
