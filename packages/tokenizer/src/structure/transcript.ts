import { classAt, LOWER, TERMINAL } from '../characters.js';
import { isBlockTag } from '../markup.js';
import type { Outline } from './outline.js';

const CLOCK = String.raw`\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d{1,3})?(?:\s?[AaPp][Mm])?`;
const TIME = String.raw`(?:\d{1,4}[-./]\d\d?[-./]\d{1,4},? )?${CLOCK}`;
const STAMP = String.raw`[[(]?${TIME}[\])]?`;
const NAME = String.raw`[^\s\d:：()[\]<>*#|=•"“>-][^\n\r:：()[\]<>*=,;?!"“]{0,44}?`;

/** Before a colon, with a time on either side or a role after it; or a chat's nickname; or over a turn, with a time. */
const LABEL = new RegExp(
  String.raw`(?<before>${STAMP}(?: -)? +)?(?:\**(?<name>${NAME})(?: ?\([^\n:]{1,120}\))?(?<after> ${STAMP})?\**` +
    String.raw`(?::\**(?=\s)|：)|<(?<nick>[^\s<>]{1,30})> |(?<over>${NAME})[ \t]+${STAMP}(?=[ \t]*$))`,
  'my',
);
/** A time that can be nothing but a stamp: a subtitle's, or one in brackets, with seconds, or alone on its line. */
const LONE_STAMP = new RegExp(
  String.raw`(?:\d+\s+)?${CLOCK} --> .*|[[(]${TIME}[\])]|\d\d?:\d\d:\d\d\S*|${CLOCK}(?=[ \t]*$)`,
  'my',
);
/** What a transcriber adds within a turn: [laughter]. */
const CUE = /[[{][^\n[\]{}]{1,30}[\]}]/g;
const REPOST = /RT @\w+:?/y;

const LONGEST_LABEL = 200;
const MOST_NAME_WORDS = 5;
/** Labels that stand further apart than this, on average, are remarks in prose. */
const LONGEST_MEAN_TURN = 3000;
/** Where nobody speaks twice, longer turns are a text's sections. */
const LONGEST_LONE_TURN = 160;
const LEAST_STAMPS = 3;
/** A text is judged by this many labels, and the rest are read as many at a time. */
const LABELS_AT_ONCE = 5000;
const SAMPLED_TURNS = 60;

interface Label {
  readonly line: number;
  readonly end: number;
  readonly speaker: string;
  readonly stamped: boolean;
}

type Test = (label: Label) => boolean;

function labelAt(outline: Outline, line: number): Label | undefined {
  const { text, starts, language } = outline;
  LABEL.lastIndex = starts[line];
  const { before, after, name, nick, over } = LABEL.exec(text)?.groups ?? {};
  const speaker = (name ?? nick ?? over)?.trim();
  if (!speaker || speaker.startsWith('RT @') || outline.matcher(language.greeting)(starts[line])) return undefined;
  if (nick && (isBlockTag(text, starts[line]) || text.slice(starts[line], outline.ends[line]).includes('</')))
    return undefined;
  const words = speaker.toLowerCase().split(' ');
  if (words.length > MOST_NAME_WORDS || (over && !isName(over))) return undefined;
  const plain = language.plainLabels.has(words[0]) && (words.length === 1 || !isName(speaker) || /\d/.test(speaker));
  return plain ? undefined : { line, end: LABEL.lastIndex, speaker, stamped: Boolean(before ?? after) };
}

function findLabels(outline: Outline, from: number): Label[] {
  const { text, starts, ends } = outline;
  const labels: Label[] = [];
  const marks = /[:：]|^</gm;
  for (let line = from, mark = -1; line < outline.count && labels.length < LABELS_AT_ONCE; line++) {
    if (mark < starts[line]) {
      marks.lastIndex = starts[line];
      if (!marks.test(text)) break;
      mark = marks.lastIndex - 1;
    }
    const label = mark < Math.min(ends[line], starts[line] + LONGEST_LABEL) && labelAt(outline, line);
    if (label) labels.push(label);
  }
  return labels;
}

function isName(speaker: string): boolean {
  return !(classAt(speaker, 0) & LOWER) && !/ \p{Ll}+$/u.test(speaker);
}

/** The same three labels or more, again and again in one order, are the fields of records. */
function isCycle(labels: readonly Label[], speakers: number): boolean {
  return speakers > 2 && labels.every(({ speaker }, at) => at < speakers || speaker === labels[at - speakers].speaker);
}

/** The shares of the turns that ask or speak in the first person, and that read as sentences. */
function mannerOf(outline: Outline, labels: readonly Label[]): { personal: number; fluent: number } {
  const { text, ends, language } = outline;
  const sample = labels.slice(0, SAMPLED_TURNS);
  let personal = 0;
  let fluent = 0;
  for (const { line, end } of sample) {
    const said = end < ends[line] ? text.slice(end, ends[line]) : outline.line(line + 1);
    const words = said
      .slice(0, LONGEST_MEAN_TURN)
      .toLowerCase()
      .replaceAll('’', "'")
      .split(/[\s,.!]+/);
    if (/[?？؟]/.test(said) || words.some((word) => language.firstPersons.has(word))) personal++;
    if (classAt(said, said.length - 1) & TERMINAL || words.some((word) => language.stopwords.has(word))) fluent++;
  }
  return { personal: personal / sample.length, fluent: fluent / sample.length };
}

function isConversation(outline: Outline, labels: readonly Label[], returns: Test, endLine: number): boolean {
  if (labels.length < 2) return false;
  const share = (test: Test): number => labels.filter(test).length / labels.length;
  const speakers = new Set(labels.map(({ speaker }) => speaker)).size;
  const dense = 2 * labels.length >= endLine;
  const spread = (outline.ends[endLine - 1] - labels[0].end) / labels.length;
  if (!dense && (speakers < 2 || spread > LONGEST_MEAN_TURN)) return false;
  const { personal, fluent } = mannerOf(outline, labels);
  if (share(({ stamped }) => stamped) > 0.5) return fluent > 0.5;
  if (share(returns) < 0.5) return dense && personal > 0.5 && spread < LONGEST_LONE_TURN;
  const named = share(({ speaker }) => isName(speaker)) >= 0.9;
  if (personal >= 0.25) return dense || named;
  return dense && named && fluent > 0.5 && !isCycle(labels, speakers);
}

/** The test for a speaker's label, if these are the labels of a conversation. A glossary's never come back. */
function speakerTest(outline: Outline, found: readonly Label[]): Test | undefined {
  if (found.length < 2) return undefined;
  const counts = new Map<string, number>();
  for (const { speaker } of found) counts.set(speaker, (counts.get(speaker) ?? 0) + 1);
  const returns: Test = ({ speaker }) => (counts.get(speaker) ?? 0) > 1;
  const nicknames = found.every(({ speaker }) => !speaker.includes(' ') && !isName(speaker));
  const speaks: Test = (label) => nicknames || label.stamped || returns(label) || isName(label.speaker);
  const endLine = lineAfter(outline, found);
  return isConversation(outline, found.filter(speaks), returns, endLine) ? speaks : undefined;
}

/** The first line that has not been searched for these labels. */
function lineAfter({ count }: Outline, labels: readonly Label[]): number {
  return labels.length < LABELS_AT_ONCE ? count : labels[labels.length - 1].line + 1;
}

function findStamps(outline: Outline): void {
  const { text, starts } = outline;
  const stamps: [start: number, end: number][] = [];
  let found = 0;
  for (const start of starts) {
    if (!'0123456789[(R'.includes(text[start])) continue;
    const pattern = text[start] === 'R' ? REPOST : LONE_STAMP;
    pattern.lastIndex = start;
    if (!pattern.test(text)) continue;
    if (pattern === REPOST) {
      outline.setAside(start, pattern.lastIndex);
      continue;
    }
    stamps.push([start, pattern.lastIndex]);
    if (++found >= LEAST_STAMPS) for (const stamp of stamps.splice(0)) outline.setAside(...stamp);
  }
}

/** Finds who speaks from the line `from` on, and sets aside their labels, time stamps and the transcriber's cues. */
export function findTurns(outline: Outline, from: number): void {
  const { text, starts } = outline;
  findStamps(outline);
  let labels = findLabels(outline, from);
  const speaks = speakerTest(outline, labels);
  if (!speaks) return;
  const names = new Map<string, string>();
  for (; labels.length > 0; labels = findLabels(outline, lineAfter(outline, labels))) {
    for (const { line, end, speaker } of labels.filter(speaks)) {
      if (names.size < LABELS_AT_ONCE && !names.has(speaker)) names.set(speaker, speaker);
      outline.turnStarts.push(starts[line]);
      outline.speakers.push(names.get(speaker) ?? speaker);
      outline.leaveOut(starts[line], end);
      outline.beginSentence(starts[line]);
    }
  }
  for (const { index, 0: cue } of text.matchAll(CUE)) outline.leaveOut(index, index + cue.length);
}
