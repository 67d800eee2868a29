import { type Document, findPhrases, frequencyOf, type Phrases, Tag } from '@keygist/core';

/** With more phrases than this, one that stands once is a candidate only near the document's start. */
const MANY_PHRASES = 500;
const OPENING_TOKENS = 600;

/** English nouns that name no topic when they stand alone: dates, and the fillers of speech. */
const VAGUE = new Set(
  `monday tuesday wednesday thursday friday saturday sunday january february march april may june july august september
  october november december today yesterday tomorrow tonight day week month year percent thing stuff kind sort lot bit
  couple way guy gonna wanna gotta`.split(/\s+/),
);
/** A vague word is the topic after all if it makes up this share of the text, and is repeated. */
const TOPICAL_SHARE = 0.02;

/** Whether a word can be a keyphrase by itself. */
function standsAlone(
  { words, language, length }: Document,
  tags: Uint8Array,
  token: number,
  frequency: number,
): boolean {
  if (language.code === 'en' && VAGUE.has(words[token].key)) return frequency > 1 + TOPICAL_SHARE * length;
  if (frequency > 1) return true;
  return tags[token] === Tag.Gerund ? tags[token - 1] === Tag.Determiner : tags[token] !== Tag.Adjective;
}

/** The phrases worth scoring, or all of them if none is. */
export function findViable(document: Document, tags: Uint8Array, phrases: Phrases): number[] {
  const viable = findPhrases(phrases, (phrase, start, end) => {
    const frequency = frequencyOf(phrases, phrase);
    if (end - start === 1 && !standsAlone(document, tags, start, frequency)) return false;
    return frequency > 1 || phrases.count <= MANY_PHRASES || phrase < MANY_PHRASES / 2 || start < OPENING_TOKENS;
  });
  return viable.length > 0 ? viable : findPhrases(phrases, () => true);
}
