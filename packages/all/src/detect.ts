import { analyze, type Document, type Language, perWord, type TitledText } from '@keygist/core';
import { Casing, isWord } from '@keygist/core/internal';
import { defineLanguage } from '@keygist/languages';
import { english } from '@keygist/languages/en';
import { loadDetector } from './deferred.cjs';
import { languageNamed } from './languages.js';

/** The detector's ISO 639-3 codes, and ours. */
const CODES = new Map(
  `afr:af arb:ar bul:bg ben:bn bre:br cat:ca ces:cs dan:da deu:de ell:el eng:en epo:eo spa:es ekk:et eus:eu pes:fa fin:fi
  fra:fr gle:ga glg:gl guj:gu hau:ha heb:he hin:hi hrv:hr hun:hu hye:hy ind:id ita:it jpn:ja kor:ko ckb:ku lat:la lit:lt
  lvs:lv mar:mr zlm:ms nld:nl nob:no pol:pl por:pt ron:ro rus:ru slk:sk slv:sl som:so sot:st swe:sv swh:sw tha:th tgl:tl
  tur:tr ukr:uk urd:ur vie:vi yor:yo cmn:zh zul:zu`
    .split(/\s+/)
    .map((pair) => pair.split(':') as [string, string]),
);

/** A text up to this long is read as English on trial, which most often is the only reading that it needs. */
const LONGEST_TRIAL = 16_000;
/** A longer one is judged by three samples, so that a foreign abstract or a cover page does not decide. */
const SAMPLE = 500;
const DETECTOR_SAMPLE = 300;
const ENGLISH_STOP_SHARE = 0.12;
const SHORT_TEXT_WORDS = 20;
/** The detector's best few are checked against their stop lists, which tell near languages apart on short texts. */
const FINALISTS = 4;
const LEAST_EVIDENCE = 0.1;
const STOP_SHARE_WEIGHT = 0.4;
/** A close call between one of these and its far more written neighbour goes to the neighbour. */
const OVERSHADOWED = new Set(['af', 'br', 'eo', 'gl', 'la', 'ms']);
const DOUBT = 0.04;

/** A language that we have no list for. It gets the language-neutral methods, with punctuation for phrase ends. */
const undetermined = defineLanguage({ code: 'und', name: 'an undetermined language', stopwords: [] });

let detector: ReturnType<typeof loadDetector> | undefined;

function sampleOf(text: string, size: number): string {
  if (text.length <= 3 * size) return text;
  return [0.1, 0.4, 0.7].map((share) => text.slice(share * (text.length - size)).slice(0, size)).join('\n\n');
}

/** Common English words that are as short as other languages' function words, and are not among them. */
const SHORT_ENGLISH = new Set(
  `ago air big boy buy cut day few fly get got job key law lot low new old own pay put run saw say see set sex tax try use
  way win won`.split(/\s+/),
);
/** No other language shares so many of its words with the English stop list. */
const DECISIVE_STOP_SHARE = 0.25;

const Hint = { None: 0, English: 1, Foreign: 2, OtherScript: 3 } as const;

/** What one word suggests. Accented words are foreign, and so are short ones, most of which are function words. */
const hintsOf = perWord(({ stop, lower, casing }): number => {
  if (lower.length > 1 && (stop || SHORT_ENGLISH.has(lower))) return Hint.English;
  if (/^[^\p{sc=Latin}\p{sc=Greek}\P{L}]|^\p{sc=Greek}{2}/u.test(lower)) return Hint.OtherScript;
  const foreign = casing === Casing.Lower && /^(?![ai]$)[a-z]{1,3}$|[à-ɏḀ-ỿ]/u.test(lower);
  return foreign ? Hint.Foreign : Hint.None;
});

function isFullOfStopWords(document: Document): boolean {
  const { length, content, starts, ends } = document;
  let words = 0;
  let stops = 0;
  for (let token = 0; token < length; token++) {
    const word = Number(isWord(document, token));
    words += word;
    stops += (word - content[token]) & Number(ends[token] - starts[token] > 1);
  }
  return stops >= DECISIVE_STOP_SHARE * words;
}

/** English stop words are common, or the text is short and has little that looks like another language. */
function isPlainlyEnglish(document: Document): boolean {
  if (isFullOfStopWords(document)) return true;
  const hintOf = hintsOf(document);
  const counts = [0, 0, 0, 0];
  for (let token = 0; token < document.length; token++)
    if (isWord(document, token)) counts[hintOf(document.words[token])]++;
  const [plain, stops, foreign, otherScript] = counts;
  const words = plain + stops + foreign + otherScript;
  if (2 * otherScript > words) return false;
  if (words < SHORT_TEXT_WORDS) return foreign <= Math.max(stops, 1);
  if (foreign + otherScript <= 1 && stops > 1) return true;
  return stops >= ENGLISH_STOP_SHARE * words && stops > 1.5 * (foreign + otherScript);
}

function stopShare(words: readonly string[], { stopwords, elisions }: Language): number {
  // Every list has stray single letters, so those count for half.
  const weigh = (word: string): number =>
    stopwords.has(word) || elisions.has(word.split("'")[0]) ? Math.min(word.length / 2, 1) : 0;
  return words.reduce((sum, word) => sum + weigh(word), 0) / words.length;
}

function detectForeign(sample: Document, fallback: Language): Language {
  const words = sample.words.filter((_, token) => isWord(sample, token)).map(({ lower }) => lower);
  const text = words.join(' ');
  const latin = text.replace(/\P{sc=Latin}/gu, '').length > text.replace(/[\P{L}\p{sc=Latin}]/gu, '').length;
  detector ??= loadDetector();
  const guesses = detector(sampleOf(text, DETECTOR_SAMPLE), { only: [...CODES.keys()], minLength: 2 });
  const finalists = guesses.slice(0, FINALISTS).flatMap(([code, likeness]) => {
    const ours = CODES.get(code);
    if (ours === undefined) return [];
    const language = languageNamed(ours);
    const share = stopShare(words, language);
    return [{ language, share, score: likeness + STOP_SHARE_WEIGHT * share - (OVERSHADOWED.has(ours) ? DOUBT : 0) }];
  });
  const [best] = finalists.sort((one, other) => other.score - one.score);
  if (!best) return latin ? fallback : undetermined;
  if (!latin || best.language === english) return best.language;
  // A bare list of English terms can look like any language to the detector, so stop words or accents must bear it out.
  const accented = words.filter((word) => /[^\0-\x7f]/.test(word)).length / words.length;
  return best.share > stopShare(words, english) && best.share + accented >= LEAST_EVIDENCE ? best.language : fallback;
}

/** Reads a text in the language that it proves to be in. `fallback` stands where the text is too short to tell. */
export function analyzeDetected({ title = '', text }: TitledText, fallback: Language = english): Document {
  const input = title ? { title, text } : text;
  const whole = text.length <= LONGEST_TRIAL;
  const sample = analyze(whole ? input : sampleOf(text, SAMPLE));
  const short = sample.length < SHORT_TEXT_WORDS;
  const language = isPlainlyEnglish(sample) ? (short ? fallback : english) : detectForeign(sample, fallback);
  return whole && language === english ? sample : analyze(input, { language });
}
