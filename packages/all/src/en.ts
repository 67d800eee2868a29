/** Both English defaults and nothing else, for a small bundle. */
import type { ExtractorOptions, Input, Keyword, Language, Tagger } from '@keygist/core';
import { checkOptionsObject } from '@keygist/core/internal';
import { learned, type LearnedOptions } from '@keygist/learned-ranker/en';
import {
  type Sentence,
  type SummaryLength,
  type SummarySettings,
  summarize as summarizeWith,
} from '@keygist/summarizer';

export type { Input, Keyword, Sentence };

/** A language from a path such as `keygist/fr`, which brings what the defaults need for it. */
export interface EquippedLanguage extends Language {
  readonly tagger?: Tagger;
  readonly model?: LearnedOptions['model'];
}

interface InLanguage {
  /** A language from a path such as `keygist/fr`. English by default, and never detected. */
  readonly language?: EquippedLanguage;
}

export type KeywordOptions = Omit<ExtractorOptions, 'language'> & Partial<LearnedOptions> & InLanguage;
export type SummaryOptions = Omit<SummarySettings, 'language' | 'scorer'> & SummaryLength & InLanguage;

/** The document's keywords, best first. */
export function keywords(input: Input, options: KeywordOptions = {}): Keyword[] {
  checkOptionsObject('keywords', options);
  const { language, tagger = language?.tagger, model = language?.model } = options;
  return learned(input, language ? { ...options, tagger, model } : options);
}

/** The document's most telling sentences, in reading order. */
export function summarize(input: Input, options: SummaryOptions = {}): Sentence[] {
  checkOptionsObject('summarize', options);
  const { language, tagger = language?.tagger } = options;
  return summarizeWith(input, tagger ? { ...options, tagger } : options);
}
