import { mend } from '@keygist/tokenizer';
import { uint8Array } from '../arrays.js';
import { markContent, stopMarkOf } from './content-words.js';
import { type Document, withContent } from './document.js';
import { isWordList, perList, type WordList } from './word-lists.js';
import { hostOf, isBound, isListed, toLower, type Word } from '../words/word.js';

export interface StopwordChanges {
  readonly replace?: WordList;
  readonly add?: WordList;
  readonly remove?: WordList;
}

/** A list replaces the language's own. */
export type Stopwords = WordList | StopwordChanges;

export function isStopwords(value: unknown): value is Stopwords {
  if (Array.isArray(value) || value instanceof Set) return isWordList(value);
  if (typeof value !== 'object' || value === null) return false;
  return Object.entries(value).every(
    ([change, list]) => ['replace', 'add', 'remove'].includes(change) && (list === undefined || isWordList(list)),
  );
}

const spellingsOf = perList((list, language) => new Set(list.map((word) => toLower(mend(word.trim()), language))));
const keysOf = perList(
  (list, language) => new Set([...spellingsOf(list, language)].map((word) => language.fold(word))),
);

/** A second language's function words are on no list of the document's, and stay out unless the caller removes them. */
function keepStoppedByPlace(document: Document, content: Uint8Array, removed?: ReadonlySet<string>): void {
  const { words, content: own } = document.original ?? document;
  for (let token = 0; token < words.length; token++)
    if (!own[token] && !words[token].stop && !removed?.has(words[token].lower)) content[token] = 0;
}

/** The same document under a caller's stop list. An added word is stopped in all its variants, even as a name. */
export function applyStopwords(document: Document, stopwords: Stopwords): Document {
  const { language, words } = document;
  const { replace, add, remove } =
    Symbol.iterator in stopwords ? ({ replace: stopwords } as StopwordChanges) : stopwords;
  const listed = replace && spellingsOf(replace, language);
  const removed = remove && spellingsOf(remove, language);
  const isStop = (word: Word): boolean => {
    const lower = word.possessive ? word.lower : hostOf(word.lower, word);
    return (listed ? isListed(lower, listed) || isBound(lower, language) : word.stop) && !removed?.has(lower);
  };
  const marks = uint8Array(words.length);
  words.forEach((word, token) => (marks[token] = stopMarkOf(word, isStop(word))));
  const content = markContent(document, marks);
  keepStoppedByPlace(document, content, removed);
  if (add) {
    const added = keysOf(add, language);
    for (let token = 0; token < words.length; token++) if (added.has(words[token].key)) content[token] = 0;
  }
  return withContent(document, content);
}
