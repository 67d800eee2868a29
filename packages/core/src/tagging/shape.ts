import type { Language } from '@keygist/languages';
import { Flag } from '@keygist/tokenizer';
import { copyOfBytes, uint8Array } from '../arrays.js';
import { continues, type Document } from '../document/document.js';
import { retag } from './retag.js';
import { isNoun, isNounOrAdjective, Tag, type Tagger, tagsOf } from './tagger.js';

/**
 * What a token may do in a noun phrase, a bit each. A range is a noun phrase if its first token `Opens`, its last
 * `Closes`, each after the first is `Bound`, and one is a `Head`.
 */
export const Role = {
  Head: 1,
  Opens: 2,
  Closes: 4,
  /** It may share a phrase with the token before. */
  Bound: 8,
  /** It stands between two phrases that make a longer one: the "de" of "pomme de terre". */
  Link: 16,
  /** A link that less often makes a term. */
  Loose: 32,
} as const;

/** "Parkinson's disease" is one phrase; "the company's plan" is two. */
export function endsRun({ flags }: Document, token: number): boolean {
  return (flags[token] & Flag.Owner) !== 0;
}

/** Whether the forms of a noun and of the word after it let them share a phrase. */
function formsAgree({ words }: Document, token: number, { phraseOpeners, phraseClosers }: Language): boolean {
  return !phraseOpeners?.test(words[token].text) && !phraseClosers?.test(words[token - 1].text);
}

/** Gives each noun and adjective among the `members` its roles. */
function markWords(document: Document, tags: Uint8Array, members: Uint8Array, roles: Uint8Array): void {
  const { language } = document;
  const { adjectivesBefore, adjectivesAfter, adjectivesBetween, nounsInARow } = language;
  // Whether the run has had its noun.
  let headed = false;
  for (let token = 0; token < roles.length; token++) {
    const tag = tags[token];
    if (!members[token] || !isNounOrAdjective(tag)) continue;
    let bound = token > 0 && roles[token - 1] !== 0 && continues(document, token) && !endsRun(document, token - 1);
    const afterNoun = bound && isNoun(tags[token - 1]);
    if (afterNoun) {
      const fits = isNoun(tag) ? nounsInARow || tag === Tag.ProperNoun : adjectivesAfter || adjectivesBetween;
      bound = fits && formsAgree(document, token, language);
    } else if (bound && isNoun(tag)) bound = headed ? adjectivesBetween : adjectivesBefore;
    headed = isNoun(tag) || (bound && headed);
    if (isNoun(tag)) roles[token] = Role.Head | Role.Opens | Role.Closes;
    else if (headed && adjectivesAfter)
      roles[token] = Role.Closes | (adjectivesBefore && adjectivesBetween ? Role.Opens : 0);
    else if (adjectivesBefore) roles[token] = Role.Opens;
    if (bound && roles[token] !== 0) roles[token] |= Role.Bound;
  }
}

/** Marks the links that stand between two phrases, with their articles. */
function markLinks(document: Document, roles: Uint8Array): void {
  const { words, language } = document;
  const { links, looseLinks, linkArticles } = language;
  for (let token = 1; token + 1 < roles.length; token++) {
    if (roles[token] !== 0 || !(roles[token - 1] & Role.Closes) || !continues(document, token)) continue;
    const tight = links.has(words[token].lower);
    if (!tight && !looseLinks.has(words[token].lower)) continue;
    const article =
      roles[token + 1] === 0 && continues(document, token + 1) && linkArticles.has(words[token + 1].lower);
    const next = token + (article ? 2 : 1);
    if (!continues(document, next) || !(roles[next] & Role.Opens)) continue;
    roles.fill(Role.Link | Role.Bound | (tight && !article ? 0 : Role.Loose), token, next);
    roles[next] |= Role.Bound;
  }
}

/** A word that the tokenizer has cut is a content word if any of its pieces is. */
function wholeContent(content: Uint8Array, joins: Uint8Array): Uint8Array {
  const whole = copyOfBytes(content);
  for (let token = 1; token < whole.length; token++) if (joins[token]) whole[token] |= whole[token - 1];
  for (let token = whole.length - 1; token > 0; token--) if (joins[token]) whole[token - 1] = whole[token];
  return whole;
}

/** No phrase starts or ends inside a word. */
function markJoins(joins: Uint8Array, roles: Uint8Array): void {
  for (let token = 1; token < roles.length; token++) {
    if (!joins[token] || roles[token] === 0) continue;
    roles[token] = (roles[token] & ~Role.Opens) | Role.Bound;
    roles[token - 1] &= ~Role.Closes;
  }
}

/** Each token's `Role`, by its tag and the shape of a noun phrase in the document's language. */
export function rolesOf(document: Document, tagger: Tagger, tags = tagsOf(document, tagger)): Uint8Array {
  const { language, content } = document;
  const roles = uint8Array(document.length);
  const joins = tagger.joins?.(document);
  const members = joins ? wholeContent(content, joins) : copyOfBytes(content);
  markWords(document, retag(document, tags, members), members, roles);
  if (joins) markJoins(joins, roles);
  if (language.links.size + language.looseLinks.size > 0) markLinks(document, roles);
  return roles;
}

/** Visits every noun phrase with at most one link and `mostWords` other words, those inside longer ones too. */
export function forEachNounPhrasePart(
  roles: Uint8Array,
  mostWords: number,
  visit: (start: number, end: number) => void,
): void {
  for (let start = 0; start < roles.length; start++) {
    if (!(roles[start] & Role.Opens)) continue;
    let headed = false;
    let linked = false;
    for (
      let token = start, words = 0;
      token === start || (token < roles.length && roles[token] & Role.Bound);
      token++
    ) {
      const role = roles[token];
      if (role & Role.Link) {
        if (roles[token - 1] & Role.Link) continue;
        if (linked || !headed) break;
        linked = true;
        headed = false;
      } else if (++words > mostWords) break;
      headed ||= (role & Role.Head) !== 0;
      if (headed && role & Role.Closes) visit(start, token + 1);
    }
  }
}
