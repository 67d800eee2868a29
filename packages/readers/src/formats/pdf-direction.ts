import type { Line } from './pdf-lines.js';

const RIGHT_TO_LEFT = /[\u05d0-\u05f4\u0620-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/g;
const LEFT_TO_RIGHT = /(?![\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc])\p{L}|\p{Nd}/gu;
/** The shapes that a letter takes at a word's start, middle or end, which some fonts report in its place. */
const PRESENTATION_FORMS = /[\ufb1d-\ufdff\ufe70-\ufefc]+/g;

/** Above zero for text that mostly runs from right to left, and zero for punctuation. */
function leaning(text: string): number {
  return (text.match(RIGHT_TO_LEFT)?.length ?? 0) - (text.match(LEFT_TO_RIGHT)?.length ?? 0);
}

function textOf(runs: Line[]): string {
  return runs.map(({ text }) => text).join('');
}

/** Turns around each stretch that runs against the line, such as a number or a name in the other script. */
function withStretchesTurned(runs: Line[], direction: number): Line[] {
  const ordered: Line[] = [];
  let stretch: Line[] = [];
  let signs: Line[] = [];
  for (const run of runs) {
    const agreement = Math.sign(leaning(run.text)) * direction;
    if (agreement < 0) stretch.push(...signs.splice(0), run);
    else if (agreement === 0 && stretch.length > 0) signs.push(run);
    else {
      ordered.push(...stretch.reverse(), ...signs, run);
      [stretch, signs] = [[], []];
    }
  }
  return [...ordered, ...stretch.reverse(), ...signs];
}

/** A row's runs from left to right, with a space for each gap. The order of drawing says nothing here. */
function asSeen(row: Line[]): Line[] {
  const runs = row.filter(({ text }) => text.trim()).sort((a, b) => a.left + a.right - b.left - b.right);
  let edge = Infinity;
  return runs.flatMap((run, index) => {
    const isApart = run.left - edge > run.size * 0.15;
    edge = index === 0 ? run.right : Math.max(edge, run.right);
    return isApart ? [{ ...run, text: ' ' }, run] : run;
  });
}

function asOneRun(row: Line[], pageLeaning: number): Line[] {
  const seen = asSeen(row);
  if (seen.length === 0) return [];
  const direction = pageLeaning > 0 || leaning(textOf(seen)) > 0 ? 1 : -1;
  const text = textOf(withStretchesTurned(direction > 0 ? seen.toReversed() : seen, direction));
  const [{ left }, { right }] = [seen[0], seen[seen.length - 1]];
  const widest = seen.reduce((a, b) => (b.right - b.left > a.right - a.left ? b : a));
  // A page that is read from the right is mirrored, so that its lines start at `left` like any other.
  const edges = pageLeaning > 0 ? { left: -right, right: -left } : { left, right };
  return [{ ...widest, ...edges, text: text.replace(PRESENTATION_FORMS, (forms) => forms.normalize('NFKC')) }];
}

/**
 * PDF.js puts the letters of each run in reading order, but not the runs, which may be a letter each.
 * So on a page with Arabic or Hebrew, each row becomes one run, put together by position.
 */
export function inReadingOrder(runs: Line[], sharesRow: (a: Line, b: Line) => boolean): Line[] {
  const text = textOf(runs);
  if (text.search(RIGHT_TO_LEFT) < 0) return runs;
  const rows: Line[][] = [];
  for (const run of runs.filter((each) => each.text.trim())) {
    const row = rows.at(-1);
    if (row && sharesRow(row[0], run)) row.push(run);
    else rows.push([run]);
  }
  const pageLeaning = leaning(text);
  return rows.flatMap((row) => asOneRun(row, pageLeaning));
}
