import { type Document, sentencesOf, type TitledText } from '@keygist/core';
import { continues, documentFrequencies, pooled, spanOf, textOf } from '@keygist/core/internal';
import { compareText } from '../groups.js';
import type { Candidate } from './cover.js';
import { type Reader, type SurveyedText, WHOLE } from './survey.js';

/** A phrase is worded as this many of its most typical texts word it. */
const VOTERS = 15;
/** In characters. A longer text is cut to the sentence that holds the phrase. */
const LONGEST_EXAMPLE = 2000;
/** Added to a text's length in words, so that the most typical one is not merely the shortest. */
const LENGTH_PRIOR = 20;

export interface Wording<Item> {
  readonly text: string;
  readonly item: Item;
  readonly example: string;
}

/** Each text's likeness to the others: how many of them hold its words, on average. */
function typicality(texts: readonly SurveyedText<unknown>[]): number[] {
  const distinct = texts.map(({ stems }) => [...new Set(stems)]);
  const holders = documentFrequencies(distinct);
  return distinct.map(
    (stems, at) =>
      stems.reduce((sum, stem) => sum + (holders.get(stem) ?? 0), 0) / (texts[at].stems.length + LENGTH_PRIOR),
  );
}

function excerpt(document: Document, start: number, end: number): string {
  if (start < document.bodyToken) return document.title;
  if (document.text.length <= LONGEST_EXAMPLE) return document.text;
  const sentence = sentencesOf(document)[start];
  const whole = spanOf(document, document.sentenceStarts[sentence], document.sentenceStarts[sentence + 1]);
  const span = whole.end - whole.start <= LONGEST_EXAMPLE ? whole : spanOf(document, start, end);
  return document.text.slice(span.start, span.end);
}

/** The last place, since a title or an opening has capitals of its own. */
function placeOf({ wholes }: SurveyedText<unknown>, phrase: number): number {
  let at = wholes.length - WHOLE;
  while (at >= 0 && wholes[at] !== phrase) at -= WHOLE;
  return at;
}

/** Gives a function that words each of a group's topics in turn, and finds it an example that no earlier one has. */
export function wordingFor<Item extends TitledText>(
  texts: readonly SurveyedText<Item>[],
  reader: Reader<Item>,
): (candidate: Candidate) => Wording<Item> {
  const shown = new Set<string>();

  function voteOf(text: SurveyedText<Item>, phrase: number): Wording<Item> & { votes: number } {
    const at = placeOf(text, phrase);
    const [start, end] = text.wholes.slice(at + 1, at + 3);
    const document = reader.read(text.item);
    const votes = start >= document.bodyToken && continues(document, start) ? 1 : 0.1;
    return { text: textOf(document, start, end), item: text.item, example: excerpt(document, start, end), votes };
  }

  return ({ phrase, holders, weights }) => {
    const typical = typicality(holders.map((holder) => texts[holder]));
    const voters = holders
      .map((holder, at) => ({ text: texts[holder], score: typical[at] * weights[at] }))
      .filter(({ text }) => placeOf(text, phrase) >= 0)
      .sort((one, other) => other.score - one.score || compareText(one.text.item.text, other.text.item.text))
      .slice(0, VOTERS)
      .map(({ text }) => pooled(() => voteOf(text, phrase)));
    // The wording counts before its capitals do.
    const support = ({ text }: Wording<Item>): number =>
      voters.reduce(
        (sum, voter) =>
          sum +
          (voter.text.toLowerCase() === text.toLowerCase() ? VOTERS : 0) +
          (voter.text === text ? voter.votes : 0),
        0,
      );
    const ranked = voters.toSorted((one, other) => support(other) - support(one));
    const { item, example } = ranked.find((voter) => !shown.has(voter.example)) ?? ranked[0];
    shown.add(example);
    return { text: ranked[0].text, item, example };
  };
}
