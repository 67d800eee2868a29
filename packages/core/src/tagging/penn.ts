import { Flag, Kind } from '@keygist/tokenizer';
import { uint8Array } from '../arrays.js';
import { type Document, kindOf } from '../document/document.js';
import { KeygistError } from '../errors.js';
import { Tag, type Tagger } from './tagger.js';

const PENN_TAGS: readonly (readonly [number, string])[] = [
  [Tag.Noun, 'NN NNS'],
  [Tag.ProperNoun, 'NNP NNPS'],
  [Tag.Adjective, 'JJ JJR JJS'],
  [Tag.Verb, 'VB VBD VBP VBZ'],
  [Tag.Participle, 'VBN'],
  [Tag.Gerund, 'VBG'],
  [Tag.Adverb, 'RB RBR RBS WRB'],
  [Tag.Auxiliary, 'MD'],
  [Tag.Determiner, 'DT PDT PRP$ WP$'],
  [Tag.Pronoun, 'PRP WP WDT EX'],
  [Tag.Preposition, 'IN'],
  [Tag.Conjunction, 'CC'],
  [Tag.Particle, 'RP TO POS'],
  [Tag.Number, 'CD'],
  [Tag.Punctuation, ". , : ( ) \" `` '' -LRB- -RRB- HYPH NFP SYM # $"],
];
const AUXILIARY = /^(?:be|been|being|am|are|is|was|were|have|has|had|having|do|does|did)(?:n['’]?t)?$/i;

let tagsByPenn: Map<string, number> | undefined;

/** The `Tag` for a Penn Treebank tag. Penn counts be, have and do as main verbs, so it takes the word to tell them. */
export function tagOfPenn(penn: string, word: string): number {
  tagsByPenn ??= new Map(PENN_TAGS.flatMap(([tag, names]) => names.split(' ').map((name) => [name, tag])));
  const tag = tagsByPenn.get(penn) ?? Tag.Other;
  return tag >= Tag.Verb && tag <= Tag.Gerund && AUXILIARY.test(word) ? Tag.Auxiliary : tag;
}

/** The `Tag` of a token that is not a word, which no tagger needs to be asked for. */
export function tagOfNonWord(flags: number): number {
  const kind = flags & Flag.Kind;
  if (kind === Kind.Punctuation) return Tag.Punctuation;
  return kind === Kind.Number ? Tag.Number : Tag.Other;
}

/**
 * Makes an English `Tagger` from a function that gives a Penn tag for each token of one sentence. Its tags for
 * punctuation, numbers and addresses are not used.
 */
export function pennTagger(name: string, tagSentence: (words: string[]) => readonly string[]): Tagger {
  function tag(document: Document): Uint8Array {
    const { words, flags, sentenceStarts } = document;
    const tags = uint8Array(document.length);
    for (let sentence = 0; sentence < document.sentenceCount; sentence++) {
      const start = sentenceStarts[sentence];
      const end = sentenceStarts[sentence + 1];
      const penn = tagSentence(words.slice(start, end).map((word) => word.text));
      if (penn?.length !== end - start) {
        throw new KeygistError('INVALID_TAGGER', `The tagger ${name} must return one tag for each token.`);
      }
      for (let token = start; token < end; token++) {
        const isWord = kindOf(document, token) === Kind.Word;
        tags[token] = isWord ? tagOfPenn(penn[token - start], words[token].text) : tagOfNonWord(flags[token]);
      }
    }
    return tags;
  }
  return { name, language: 'en', tag };
}
