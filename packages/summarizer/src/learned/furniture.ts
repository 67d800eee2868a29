import { Flag } from '@keygist/core/internal';
import type { Sentences } from '../sentences.js';

const ENGLISH_CAPTION =
  /^\W{0,2}(?:(?:fig(?:ure|\.)?|table|chart|exhibit|plate) [\dIVX]{1,4}(?:\.\d+)?[a-z]? ?(?::|\.\s|\.$|[–—-] )|(?:photo(?:graph)?|image|picture|video|illustration|caption|source|credit|read|watch|related|see also|keywords|(?:general|index) terms|tags|editor['’]s note)(?: credit| more| also)? ?:)/i;
const ENGLISH_NOTICE =
  /^\W{0,2}(?:copyright (?:\(c\)|\d{4})|(?:please )?(?:click|tap) here|(?:sign up|subscribe) (?:for|to|now|today|here)|follow (?:us|me)\b|share this|scroll down|e-?mail to a friend|(?:we|(?:this|our) (?:web)?site) uses? cookies)/i;
const ENGLISH_SIGN_OFF =
  /(?:all rights reserved|contributed to this (?:report|story|article)|our (?:privacy|cookie) policy| »)\W{0,2}$/i;
const LONGEST_SIGN_OFF = 30;
const ENGLISH_REFERENCES =
  /^(?:[\dIVX]{1,4}\.?\s+)?(?:references|bibliography|(?:works|literature) cited):? *(?:[\r\n]|$)/i;
/** A list of references has ended where this many sentences of prose stand together, each long and with no year. */
const PROSE_RESUMES = 3;
const LONGEST_TITLE = 12;
const YEAR = /\b(?:19|20)\d\d\b/;
/** A paper's title and authors take up no more sentences than this. */
const LONGEST_FRONT_MATTER = 30;

function sourceOf({ document, starts, ends }: Sentences, sentence: number): string {
  return document.text.slice(document.starts[starts[sentence]], document.ends[ends[sentence] - 1]);
}

/** The sentence after the heading "Abstract", or 0 if there is none. */
function endOfFrontMatter({ document, count, ends }: Sentences): number {
  for (let sentence = 0; sentence < Math.min(count - 1, LONGEST_FRONT_MATTER); sentence++) {
    const last = ends[sentence] - 1;
    if (document.flags[last] & Flag.LineStart && document.words[last].lower === 'abstract') return sentence + 1;
  }
  return 0;
}

function isEnglishFurniture(text: string): boolean {
  return (
    ENGLISH_CAPTION.test(text) || ENGLISH_NOTICE.test(text) || ENGLISH_SIGN_OFF.test(text.slice(-LONGEST_SIGN_OFF))
  );
}

/** The sentence after the list of references that a heading opens. */
function endOfReferences(sentences: Sentences, prose: Uint8Array, heading: number): number {
  const { count, lengths } = sentences;
  for (let sentence = heading + 1, run = 0; sentence < count; sentence++) {
    const resumes = prose[sentence] && lengths[sentence] > LONGEST_TITLE && !YEAR.test(sourceOf(sentences, sentence));
    run = resumes ? run + 1 : 0;
    if (run === PROSE_RESUMES) return sentence + 1 - run;
  }
  return count;
}

/** Clears the marks of what only looks like prose: a paper's authors and references, captions and notices. */
export function unmarkEnglishFurniture(sentences: Sentences, prose: Uint8Array): void {
  const first = endOfFrontMatter(sentences);
  prose.fill(0, 0, first);
  for (let sentence = first; sentence < sentences.count;) {
    const text = sourceOf(sentences, sentence);
    const opensReferences = ENGLISH_REFERENCES.test(text);
    const next = opensReferences ? endOfReferences(sentences, prose, sentence) : sentence + 1;
    if (opensReferences || isEnglishFurniture(text)) prose.fill(0, sentence, next);
    sentence = next;
  }
}
