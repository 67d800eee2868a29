import { matchEnd, skip, SPACE } from '../characters.js';
import { type Judge, judgeBareLabels, judgeMarkedLabels, type Test } from './conversation.js';
import {
  areStamped,
  findBareLabels,
  findMarkedLabels,
  type Label,
  type LabelFinder,
  LABELS_AT_ONCE,
} from './labels.js';
import type { Outline } from './outline.js';
import { findStamps, LOGGED_EVENT } from './stamps.js';

/** The ways to name speakers, the surest first. A text keeps to one. */
const STYLES: readonly (readonly [LabelFinder, Judge])[] = [
  [findMarkedLabels, judgeMarkedLabels],
  [findBareLabels, judgeBareLabels],
];

/** What a transcriber or a chat program adds within a turn: [laughter], <Media omitted>, or (Applause) on a line. */
const CUE = /[[{][^\n[\]{}]{1,30}[\]}]|(?<!\w)<[^\s<>=\d-][^\n<>]{1,60}(?<! )>|^\([^\sa-z\d][^\n()]{3,40}\)(?= *$)/gm;
/** WhatsApp opens each message of its own, in any language, with a left-to-right mark. */
const PROGRAM_MARK = '\u200e';

/** The first line that has not been searched for these labels. */
function lineAfter({ count }: Outline, labels: readonly Label[]): number {
  return labels.length < LABELS_AT_ONCE ? count : labels[labels.length - 1].line + 1;
}

/** Marks a conversation's turns, and sets aside what the chat or meeting program says between and within them. */
function markTurns(outline: Outline, first: readonly Label[], find: LabelFinder, speaks: Test): void {
  const { text, starts, ends, language } = outline;
  const isEvent = outline.matcher(language.chatEvent);
  const logged = areStamped(first);
  const names = new Map<string, string>();
  let next = 0;
  const findEventsUpTo = (line: number): void => {
    for (; next < line; next++) {
      if (isEvent(starts[next]) || (logged && matchEnd(LOGGED_EVENT, text, starts[next]) > starts[next]))
        outline.setLinesAside(next, next + 1);
    }
  };
  for (let labels = first; labels.length > 0; labels = find(outline, lineAfter(outline, labels))) {
    for (const { line, end, speaker } of labels.filter(speaks)) {
      findEventsUpTo(line);
      next = line + 1;
      if (names.size < LABELS_AT_ONCE && !names.has(speaker)) names.set(speaker, speaker);
      outline.turnStarts.push(starts[line]);
      outline.speakers.push(names.get(speaker) ?? speaker);
      const said = skip(text, end, SPACE);
      const silent = isEvent(said) || (logged && text[said] === PROGRAM_MARK);
      outline.leaveOut(starts[line], silent ? Math.max(end, ends[line]) : end);
      outline.beginSentence(starts[line]);
    }
  }
  findEventsUpTo(outline.count);
  outline.leaveOutAll(CUE);
}

/** Finds who speaks from the line `from` on, and sets aside their labels, time stamps and the transcriber's cues. */
export function findTurns(outline: Outline, from: number): void {
  findStamps(outline);
  for (const [find, judge] of STYLES) {
    const labels = find(outline, from);
    const speaks = judge(outline, labels, lineAfter(outline, labels));
    if (speaks) return markTurns(outline, labels, find, speaks);
  }
}
