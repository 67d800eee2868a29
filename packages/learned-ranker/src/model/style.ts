import { type Document, Tag } from '@keygist/core';
import type { Candidates } from '../candidates/candidates.js';

/** What sort of text a document is, as far as the text itself shows. */
export interface Style {
  /** One of `Register`. The first stage weighs a phrase's shape apart for each. */
  readonly register: number;
  /** From 0 to 5: whether it is brief, of middling length or long, and 3 more if one person speaks to another. */
  readonly voice: number;
  /** Whether one person speaks to another. */
  readonly personal: boolean;
  readonly properShare: number;
  readonly pronounShare: number;
  /** Of "we" and "our". */
  readonly authorShare: number;
  /** Of "I" and "you". */
  readonly speakerShare: number;
  /** Of the sentences. */
  readonly questionShare: number;
  /** The terms numbered below this stand in the title. */
  readonly titleTerms: number;
  readonly meanCommonness: number;
  readonly contentShare: number;
}

const Register = { Plain: 0, Story: 1, Long: 2, ShortStory: 3 } as const;
const BRIEF_TOKENS = 230;
const PERSONAL_SHARE = 0.008;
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

function countQuestions({ words, sentenceStarts, sentenceCount }: Document): number {
  let questions = 0;
  for (let sentence = 1; sentence <= sentenceCount; sentence++)
    if (words[sentenceStarts[sentence] - 1].text === '?') questions++;
  return questions;
}

export function measureStyle({ document, tags, tagger }: Candidates, commonness: Float64Array): Style {
  const { length, content, terms } = document;
  const { authorWords, speakerWords } = document.language;
  let proper = 0;
  let pronouns = 0;
  let authors = 0;
  let speakers = 0;
  let common = 0;
  let words = 0;
  let titleTerms = 0;
  for (let token = 0; token < document.bodyToken; token++) titleTerms = Math.max(titleTerms, terms[token] + 1);
  for (let token = 0; token < length; token++) {
    if (tags[token] === Tag.ProperNoun) proper++;
    if (tags[token] === Tag.Pronoun) {
      pronouns++;
      if (authorWords.has(document.words[token].lower)) authors++;
      else if (speakerWords.has(document.words[token].lower)) speakers++;
    }
    common += content[token] * commonness[terms[token]];
    words += content[token];
  }
  const questionShare = countQuestions(document) / document.sentenceCount;
  const personal = speakers > PERSONAL_SHARE * length || questionShare > 0.2;
  return {
    voice: 3 * Number(personal) + Number(length >= BRIEF_TOKENS) + Number(length >= LONG_TOKENS),
    personal,
    register: registerOf(length, (proper + pronouns) / length, tagger !== undefined),
    properShare: proper / length,
    pronounShare: pronouns / length,
    authorShare: authors / length,
    speakerShare: speakers / length,
    questionShare,
    titleTerms,
    meanCommonness: common / (words || 1),
    contentShare: words / length,
  };
}
