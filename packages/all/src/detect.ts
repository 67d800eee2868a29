import { analyze, type Document, type Input, type Language, type TitledText } from '@keygist/core';
import { isWord } from '@keygist/core/internal';
import { defineLanguage } from '@keygist/languages';
import { english } from '@keygist/languages/en';
import { isFullOfStopwords, isPlainlyEnglish } from './detect-english.js';
import { identify } from './detect-foreign.js';
import { stopOtherLanguages } from './detect-mixed.js';
import { otherScriptWords, ownerOfScript } from './detect-script.js';
import { allSigns } from './detect-signs.js';
import { languageNamed } from './languages.js';

/** A text up to this long that opens like English is read as English on trial, most often the only reading it needs. */
const LONGEST_TRIAL = 16_000;
const ENGLISH_OPENING = /^[^]{0,600}?\b(?:the|and|with|that|you)\b/i;
/** Any other is judged by pieces from all over it, so that no foreign abstract, cover page or listing decides. */
const PIECE = 150;
const FEWEST_PIECES = 8;
const MOST_PIECES = 16;
const SAMPLE = FEWEST_PIECES * PIECE;
const SHORT_TEXT_TOKENS = 20;

/** A language that we have no list for. It gets the language-neutral methods, with punctuation for phrase ends. */
const undetermined = defineLanguage({ code: 'und', name: 'an undetermined language', stopwords: [] });

function sampleOf(text: string): string {
  if (text.length <= SAMPLE) return text;
  const pieces = Math.min(FEWEST_PIECES + Math.floor(text.length / SAMPLE), MOST_PIECES);
  const starts = Array.from({ length: pieces }, (_, piece) => (piece * text.length) / pieces);
  return starts.map((start) => text.slice(start, start + PIECE)).join('\n\n');
}

function languageOfOtherScript(words: readonly string[]): Language {
  const code =
    ownerOfScript(words) ??
    identify(
      words.map((word) => word.toLowerCase()),
      false,
    );
  return code ? languageNamed(code) : undetermined;
}

function languageOfLatin(sample: Document, fallback: Language): Language {
  if (isPlainlyEnglish(sample)) return sample.length < SHORT_TEXT_TOKENS ? fallback : english;
  const words = sample.words.filter((_, token) => isWord(sample, token)).map(({ lower }) => lower);
  const code = identify(words, true);
  return code ? languageNamed(code) : fallback;
}

function analyzeInLikeliest({ title = '', text }: TitledText, fallback: Language): Document {
  const input = title ? { title, text } : text;
  const short = text.length <= SAMPLE;
  let trial = text.length <= LONGEST_TRIAL && ENGLISH_OPENING.test(text) ? analyze(input) : undefined;
  if (trial && isFullOfStopwords(trial)) return trial;
  const sample = short && title ? `${sampleOf(title)}\n${text}` : sampleOf(text);
  const others = otherScriptWords(sample);
  if (others) return analyze(input, { language: languageOfOtherScript(others) });
  if (short) trial ??= analyze(input);
  const language = languageOfLatin(trial ?? analyze(sample), fallback);
  return trial && language === english ? trial : analyze(input, { language });
}

/** Reads a text in the language that it proves to be in. `fallback` stands where the text is too short to tell. */
export function analyzeDetected(input: TitledText, fallback: Language = english): Document {
  return stopOtherLanguages(analyzeInLikeliest(input, fallback));
}

/** Reads a text in the caller's language. If that is one of ours, a second language's function words stay out too. */
export function analyzeNamed(input: Input, language: Language): Document {
  const document = analyze(input, { language });
  const isOurs = language === english || allSigns().some(({ code }) => code === language.code);
  return document !== input && isOurs ? stopOtherLanguages(document) : document;
}
