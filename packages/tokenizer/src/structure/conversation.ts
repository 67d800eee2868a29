import { BLANK, classAt, skip, TERMINAL } from '../characters.js';
import { areStamped, isName, type Label } from './labels.js';
import type { Outline } from './outline.js';

export type Test = (label: Label) => boolean;

/**
 * Gives the test for a speaker's label, if these are the labels of a conversation. `endLine` is the first line that was
 * not searched for them.
 */
export type Judge = (outline: Outline, found: readonly Label[], endLine: number) => Test | undefined;

/** Labels that stand further apart than this, on average, are remarks in prose; or, if they are bare, headings. */
const LONGEST_MEAN_TURN = 3000;
const LONGEST_MEAN_BARE_TURN = 1500;
/** Where nobody speaks twice, longer turns are a text's sections. */
const LONGEST_LONE_TURN = 160;
const SAMPLED_TURNS = 60;
const FEWEST_BARE_LABELS = 4;
/** How much of a turn under a bare label is read. Its first line may be a short one of verse. */
const BARE_TURN_SAMPLE = 300;

/** What a chat program writes in place of a picture says nothing of how people talk. */
const ATTACHMENT = /^ ?(?:\u200e|<.*>$)/;

function endsSentence(said: string): boolean {
  return (classAt(said, said.length - 1) & TERMINAL) !== 0;
}

function shareOf<Item>(items: readonly Item[], test: (item: Item, at: number) => boolean): number {
  return items.filter(test).length / items.length;
}

/** The test for a label that stands more than once. A glossary's never do. */
function returningIn(labels: readonly Label[]): Test {
  const counts = new Map<string, number>();
  for (const { speaker } of labels) counts.set(speaker, (counts.get(speaker) ?? 0) + 1);
  return ({ speaker }) => (counts.get(speaker) ?? 0) > 1;
}

function countSpeakers(labels: readonly Label[]): number {
  return new Set(labels.map(({ speaker }) => speaker)).size;
}

/** The same three labels or more, again and again in one order, are the fields of records. */
function isCycle(labels: readonly Label[]): boolean {
  const speakers = countSpeakers(labels);
  return speakers > 2 && labels.every(({ speaker }, at) => at < speakers || speaker === labels[at - speakers].speaker);
}

function meanTurn({ ends }: Outline, labels: readonly Label[], endLine: number): number {
  return (ends[endLine - 1] - labels[0].end) / labels.length;
}

/** The shares of the turns that ask or speak in the first person, and that read as sentences. */
function mannerOf({ language }: Outline, turns: readonly string[]): { personal: number; fluent: number } {
  let personal = 0;
  let fluent = 0;
  for (const said of turns) {
    const words = said
      .toLowerCase()
      .replaceAll('’', "'")
      .split(/[\s,.!]+/);
    if (/[?？؟]/.test(said) || words.some((word) => language.firstPersons.has(word))) personal++;
    if (endsSentence(said) || words.some((word) => language.stopwords.has(word))) fluent++;
  }
  return { personal: personal / turns.length, fluent: fluent / turns.length };
}

function firstLineOf(outline: Outline, { line, end }: Label): string {
  const said = end < outline.ends[line] ? outline.text.slice(end, outline.ends[line]) : outline.line(line + 1);
  return said.slice(0, LONGEST_MEAN_TURN);
}

function isConversation(outline: Outline, labels: readonly Label[], returns: Test, endLine: number): boolean {
  if (labels.length < 2) return false;
  const dense = 2 * labels.length >= endLine;
  const spread = meanTurn(outline, labels, endLine);
  if (!dense && (countSpeakers(labels) < 2 || spread > LONGEST_MEAN_TURN)) return false;
  const turns = labels.slice(0, SAMPLED_TURNS).map((label) => firstLineOf(outline, label));
  const { personal, fluent } = mannerOf(
    outline,
    turns.filter((said) => !ATTACHMENT.test(said)),
  );
  if (areStamped(labels)) return fluent > 0.5;
  if (shareOf(labels, returns) < 0.5) return dense && personal > 0.5 && spread < LONGEST_LONE_TURN;
  const named = shareOf(labels, ({ speaker }) => isName(speaker));
  if (personal >= 0.25) return dense || named >= 0.6;
  return dense && named >= 0.9 && fluent > 0.5 && !isCycle(labels);
}

export const judgeMarkedLabels: Judge = (outline, found, endLine) => {
  if (found.length < 2) return undefined;
  const returns = returningIn(found);
  const nicknames = found.every(({ speaker }) => !speaker.includes(' ') && !isName(speaker));
  const speaks: Test = (label) => nicknames || label.stamped || returns(label) || isName(label.speaker);
  return isConversation(outline, found.filter(speaks), returns, endLine) ? speaks : undefined;
};

/** Headings come back too, so bare labels must also take turns, each over whole sentences that sound like speech. */
export const judgeBareLabels: Judge = (outline, found, endLine) => {
  if (found.length < FEWEST_BARE_LABELS) return undefined;
  const { text, starts, ends } = outline;
  const returns = returningIn(found);
  const labels = found.filter(returns);
  if (labels.length < Math.max(FEWEST_BARE_LABELS, 0.6 * found.length) || countSpeakers(labels) < 2) return undefined;
  if (meanTurn(outline, found, endLine) > LONGEST_MEAN_BARE_TURN) return undefined;
  const turns = found.slice(0, SAMPLED_TURNS).map(({ end }, at) => {
    const next = at + 1 < found.length ? starts[found[at + 1].line] : ends[endLine - 1];
    return text.slice(skip(text, end, BLANK), next).trimEnd();
  });
  const openings = turns.map((turn) => turn.slice(0, BARE_TURN_SAMPLE));
  const { personal, fluent } = mannerOf(outline, openings);
  const closed = shareOf(turns, (turn) => endsSentence(turn) || /[)\]"”’—-]/.test(turn.slice(-1)));
  const alternating = shareOf(labels, ({ speaker }, at) => speaker !== labels[at - 1]?.speaker);
  const timed = areStamped(found);
  const spoken = timed ? fluent > 0.5 && personal > 0 : personal >= 0.5 && closed >= 0.8 && alternating >= 0.7;
  if (!spoken || isCycle(labels)) return undefined;
  return (label) => label.stamped || returns(label) || /^\S+ \S+$/.test(label.speaker);
};
