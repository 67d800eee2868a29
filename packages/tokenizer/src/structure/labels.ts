import { classAt, LOWER, matchEnd, UPPER } from '../characters.js';
import { isBlockTag } from '../markup.js';
import { CAPITAL, PROPER_NAME } from './names.js';
import type { Outline } from './outline.js';
import { STAMP } from './stamps.js';

/** What may name a speaker at the start of a line. */
export interface Label {
  readonly line: number;
  readonly end: number;
  readonly speaker: string;
  readonly stamped: boolean;
}

/** Gives the labels from a line on, `LABELS_AT_ONCE` at the most. */
export type LabelFinder = (outline: Outline, from: number) => Label[];

/** A text is judged by this many labels, and the rest are read as many at a time. */
export const LABELS_AT_ONCE = 5000;

const IN_NAME = String.raw`[^\n\r:：()[\]<>*=,;?!"“]`;
/** It may have a comma before a capital: "Holt, Mira". */
const NAME = String.raw`[^\s\d:：()[\]<>*#|=•"“>-]${IN_NAME}{0,60}?(?:, ${CAPITAL}${IN_NAME}{0,30}?)?`;
const ROLE = String.raw`(?: ?\([^\n:]{1,120}\))?`;
/** Text that is copied from a web page has no-break spaces. */
const GAP = String.raw`[ \t\u00a0]+`;
const LINE_END = String.raw`(?=[ \t\u00a0]*$)`;

/** Before a colon or between tabs, with a time on either side or a role after it; or a chat's nickname; or over a turn, with a time. */
const MARKED = new RegExp(
  String.raw`(?:\u200e|>> ?)?(?<before>${STAMP}(?:[ \u00a0]-)?${GAP})?(?:` +
    String.raw`[*[]*(?<name>${NAME})(?:\](?!: \w+://))?${ROLE}(?<after>${GAP}${STAMP})?\**(?::\**(?=\s)|：|\t(?<=\d\t[^\t]{1,100}\t))|` +
    String.raw`<[@+ ]?(?<nick>[^\s<>]{1,30})> |\[?(?<over>${NAME})${ROLE}[\],]?(?: [-|•])?${GAP}${STAMP}${LINE_END})`,
  'my',
);

const PROPER = String.raw`${PROPER_NAME}(?: \d\d?)?`;
/**
 * Alone on its line, with a role or a time or neither; before a time; in brackets; or in capitals, as in a play. After a
 * time and a dash or a bar, it may be any name.
 */
const BARE = new RegExp(
  String.raw`(?<before>@?${STAMP}(?: [-|])?\s+)?(?:` +
    String.raw`\**(?<name>${PROPER}|(?<=\d [-|] )${NAME})\**(?:${ROLE}| (?:--|[–—]) .{1,90})(?:(?<after>\s+${STAMP}(?!\S))|${LINE_END})|` +
    String.raw`\[(?<nick>${PROPER})\] |(?<over>[QA]|${CAPITAL}{2}(?:${CAPITAL}|[ .]){0,28})\.(?= |$))`,
  'my',
);

const EARLY_TIME = /[^\n:]{1,50}\d:\d/y;

const LONGEST_LABEL = 200;
const LONGEST_BARE_LINE = 130;
const MOST_NAME_WORDS = 5;

export function isName(speaker: string): boolean {
  return !(classAt(speaker, 0) & LOWER) && !(classAt(speaker, speaker.lastIndexOf(' ') + 1) & LOWER);
}

/** Whether most of the labels carry a time. */
export function areStamped(labels: readonly Label[]): boolean {
  return 2 * labels.filter(({ stamped }) => stamped).length > labels.length;
}

function labelAt(outline: Outline, line: number, pattern: RegExp): Label | undefined {
  const { text, starts, language } = outline;
  pattern.lastIndex = starts[line];
  const groups = pattern.exec(text)?.groups;
  if (!groups) return undefined;
  const { before, after, name, nick, over } = groups;
  const written = (name ?? nick ?? over).replaceAll('\u00a0', ' ');
  const speaker = (language.labelWords ? written.replace(language.labelWords, '') : written).replace(/[\s—]+$/, '');
  if (!speaker || speaker.startsWith('RT @') || outline.matcher(language.greeting)(starts[line])) return undefined;
  if (nick && (isBlockTag(text, starts[line]) || outline.line(line).includes('</'))) return undefined;
  const words = speaker.toLowerCase().split(' ');
  if (words.length > MOST_NAME_WORDS) return undefined;
  const plain = language.plainLabels.has(words[0]) && (words.length === 1 || !isName(speaker) || /\d/.test(speaker));
  return plain ? undefined : { line, end: pattern.lastIndex, speaker, stamped: Boolean(before ?? after) };
}

/** The labels that a colon, a time or angle brackets mark as such. */
export const findMarkedLabels: LabelFinder = (outline, from) => {
  const { text, starts, ends } = outline;
  const labels: Label[] = [];
  const marks = /[:：]|^</gm;
  for (let line = from, mark = -1; line < outline.count && labels.length < LABELS_AT_ONCE; line++) {
    if (mark < starts[line]) {
      marks.lastIndex = starts[line];
      if (!marks.test(text)) break;
      mark = marks.lastIndex - 1;
    }
    const label = mark < Math.min(ends[line], starts[line] + LONGEST_LABEL) && labelAt(outline, line, MARKED);
    if (label) labels.push(label);
  }
  return labels;
};

function holdsTime(text: string, start: number): boolean {
  return matchEnd(EARLY_TIME, text, start) > start;
}

/** The names that could as well be headings. */
export const findBareLabels: LabelFinder = (outline, from) => {
  const { text, starts } = outline;
  const labels: Label[] = [];
  for (let line = from; line < outline.count && labels.length < LABELS_AT_ONCE; line++) {
    const start = starts[line];
    if (classAt(text, start) & LOWER || start < (labels.at(-1)?.end ?? 0)) continue;
    const isProse = classAt(text, start) & UPPER && classAt(text, start + 1) & LOWER;
    const label =
      !(isProse && outline.width(line) > LONGEST_BARE_LINE && !holdsTime(text, start)) && labelAt(outline, line, BARE);
    if (label) labels.push(label);
  }
  return labels;
};
