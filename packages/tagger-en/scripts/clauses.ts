import { Tag } from '@keygist/core';
import { isNoun } from '@keygist/core/internal';
import type { Sentence } from '@keygist/tagger/training';

function wordAt({ text, tokens }: Sentence, index: number): string {
  return index < tokens.length ? text.slice(tokens[index].start, tokens[index].end) : '';
}

/** What follows a verb: a function word itself, or else the word's tag. */
function frameOf(sentence: Sentence, verb: number): string | number | undefined {
  const tag = sentence.tokens[verb + 1]?.tag;
  return tag >= Tag.Preposition && tag <= Tag.Particle ? wordAt(sentence, verb + 1) : tag;
}

function replaceWord({ text, tokens, position }: Sentence, index: number, word: string): Sentence {
  const { start, end } = tokens[index];
  const shift = (offset: number): number => (offset >= end ? offset + word.length - (end - start) : offset);
  return {
    text: text.slice(0, start) + word + text.slice(end),
    tokens: tokens.map((token) => ({ tag: token.tag, start: shift(token.start), end: shift(token.end) })),
    position,
  };
}

/** The verbs that may also be nouns, in their plain forms, by what the sentences have after any of their forms. */
function ambiguousVerbs(
  sentences: readonly Sentence[],
  dictionary: ReadonlyMap<string, readonly number[]>,
): Map<unknown, string[]> {
  const mayBe = (word: string, tag: number): boolean => dictionary.get(word)?.includes(tag) === true;
  const verbs = new Map<unknown, Set<string>>();
  for (const sentence of sentences) {
    sentence.tokens.forEach(({ tag }, index) => {
      if (tag !== Tag.Verb) return;
      const word = wordAt(sentence, index);
      const plain = [word, word.replace(/[ds]$/, ''), word.replace(/ed$/, '')].find(
        (form) => mayBe(form, Tag.Noun) && mayBe(form, Tag.Verb) && mayBe(`${form}s`, Tag.Noun),
      );
      const frame = frameOf(sentence, index);
      if (plain) verbs.set(frame, (verbs.get(frame) ?? new Set<string>()).add(plain));
    });
  }
  return new Map([...verbs].map(([frame, forms]) => [frame, [...forms]]));
}

/**
 * The treebanks have few clauses such as "the club fears that", where a verb could be its subject's last noun. This
 * makes more, by putting such a verb in the place of one that follows a noun.
 */
export function inventClauses(
  sentences: readonly Sentence[],
  dictionary: ReadonlyMap<string, readonly number[]>,
  random: () => number,
): Sentence[] {
  const verbs = ambiguousVerbs(sentences, dictionary);
  return sentences.flatMap((sentence) => {
    const { tokens } = sentence;
    const verb = tokens.findIndex(({ tag }) => tag === Tag.Verb || tag === Tag.Auxiliary);
    if (verb < 1 || tokens[verb].tag !== Tag.Verb || !isNoun(tokens[verb - 1].tag)) return [];
    const choices = verbs.get(frameOf(sentence, verb));
    if (!choices) return [];
    const plain = choices[Math.floor(random() * choices.length)];
    return [replaceWord(sentence, verb, hasPluralSubject(sentence, verb) ? plain : `${plain}s`)];
  });
}

/** A verb in the present shows it. For one in the past, the last noun of the subject's first run of nouns does. */
function hasPluralSubject(sentence: Sentence, verb: number): boolean {
  const { tokens } = sentence;
  if (wordAt(sentence, verb).endsWith('s')) return false;
  const comma = tokens.findLastIndex(({ tag }, index) => index < verb && tag === Tag.Punctuation);
  const head = tokens.findIndex(({ tag }, index) => index > comma && isNoun(tag) && !isNoun(tokens[index + 1].tag));
  return /[^sui]s$|^people$|men$/.test(wordAt(sentence, head));
}
