import type { Language } from '@keygist/core';
import { english } from '@keygist/languages/en';

const OTHER_SCRIPT = /[\u0370-\u1dff\u1f00-\u1fff\u3040-\ud7ff\uf900-\ufdff\ufe70-\ufefc]/;
const LATIN_WORDS = /[A-Za-zÀ-ɏ][!-~À-ɏḀ-ỿ]*/g;
/** About a word of each script. A lone Greek letter is a symbol. */
const OTHER_WORDS =
  /[\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff]{1,2}|[\u0e00-\u0e7f]{1,4}|[\u0370-\u03ff\u1f00-\u1fff]{2,}|[\u0400-\u0dff\u0e80-\u1dff\uac00-\ud7af\ufb00-\ufdff\ufe70-\ufefc]+/g;

/** What a word in Latin letters counts for beside one in another script, where names and terms are often English. */
const Weight = { Name: 0.25, Word: 0.6, EnglishStopword: 2 } as const;

const HAN_OR_KANA = /[\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff]/;

/** Scripts that one language has to itself here. Japanese is known by its kana among the Han characters. */
const OWNERS: readonly (readonly [code: string, script: RegExp, sign?: RegExp])[] = [
  ['ja', HAN_OR_KANA, /[\u3041-\u30fa]/],
  ['zh', HAN_OR_KANA],
  ['ko', /[\uac00-\ud7af]/],
  ['th', /[\u0e00-\u0e7f]/],
  ['el', /[\u0370-\u03ff\u1f00-\u1fff]/],
  ['he', /[\u0590-\u05ff\ufb1d-\ufb4f]/],
  ['hy', /[\u0530-\u058f]/],
  ['bn', /[\u0980-\u09ff]/],
  ['gu', /[\u0a80-\u0aff]/],
];
const LEAST_SIGN_SHARE = 0.1;

function weightOf(latin: string): number {
  if (latin[0] < 'a') return Weight.Name;
  return latin.length > 1 && english.stopwords.has(latin) ? Weight.EnglishStopword : Weight.Word;
}

/** The text's words that are not in Latin letters, if they outweigh those that are. */
export function otherScriptWords(text: string): string[] | undefined {
  if (!OTHER_SCRIPT.test(text)) return undefined;
  const others = text.match(OTHER_WORDS) ?? [];
  const latin = text.match(LATIN_WORDS) ?? [];
  return others.length > latin.reduce((sum, word) => sum + weightOf(word), 0) ? others : undefined;
}

/** The language that has the script of most of these words to itself, if one does. */
export function ownerOfScript(words: readonly string[]): string | undefined {
  const shareOf = (script: RegExp): number => words.filter((word) => script.test(word)).length / words.length;
  return OWNERS.find(([, script, sign]) => shareOf(script) > 0.5 && (!sign || shareOf(sign) >= LEAST_SIGN_SHARE))?.[0];
}

/** Goes by its first stop word of some length. A language with no list has a script that we do not know. */
export function isInLatinLetters({ stopwords }: Language): boolean {
  for (const word of stopwords) if (word.length > 2) return !OTHER_SCRIPT.test(word);
  return false;
}
