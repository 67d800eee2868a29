import { Tag } from '@keygist/core';
import type { Candidates } from '../candidates/candidates.js';

/** What sort of text a document is, as far as the text itself shows. */
export interface Style {
  /** One of `Register`. The first stage weighs a phrase's shape apart for each. */
  readonly register: number;
  readonly properShare: number;
  readonly pronounShare: number;
  /** Of "we" and "our". */
  readonly authorShare: number;
  readonly meanCommonness: number;
  readonly contentShare: number;
}

const Register = { Plain: 0, Story: 1, Long: 2, ShortStory: 3 } as const;
const SHORT_TOKENS = 400;
const LONG_TOKENS = 2000;
/** A text with this share of names and pronouns tells of people, as news does and an abstract does not. */
const STORY_SHARE = 0.11;

/** Without tags, only the length tells. */
function registerOf(length: number, peopleShare: number, tagged: boolean): number {
  if (length >= LONG_TOKENS) return Register.Long;
  if (tagged ? peopleShare <= STORY_SHARE : length < SHORT_TOKENS) return Register.Plain;
  return length < SHORT_TOKENS ? Register.ShortStory : Register.Story;
}

export function measureStyle({ document, tags, tagger }: Candidates, commonness: Float64Array): Style {
  const { length, content, terms } = document;
  let proper = 0;
  let pronouns = 0;
  let authors = 0;
  let common = 0;
  let words = 0;
  for (let token = 0; token < length; token++) {
    if (tags[token] === Tag.ProperNoun) proper++;
    if (tags[token] === Tag.Pronoun) {
      pronouns++;
      if (document.language.authorWords.has(document.words[token].lower)) authors++;
    }
    common += content[token] * commonness[terms[token]];
    words += content[token];
  }
  return {
    register: registerOf(length, (proper + pronouns) / length, tagger !== undefined),
    properShare: proper / length,
    pronounShare: pronouns / length,
    authorShare: authors / length,
    meanCommonness: common / (words || 1),
    contentShare: words / length,
  };
}
