import type { Timing } from './measure.js';

/** A measured number, or the bound on it that a cut-off leaves. NaN where nothing is known. */
export interface Figure {
  value: number;
  bound?: 'over' | 'under';
}

/** Three significant digits: the runs agree no better than that. */
export function rounded(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

export function show({ value, bound }: Figure): string {
  if (Number.isNaN(value)) return 'no figure';
  return bound ? `${bound} ${rounded(value)}` : rounded(value);
}

/** How many of something are done in a second. */
export function rate(count: number, { seconds, cutOff }: Timing): Figure {
  return { value: count / seconds, bound: cutOff ? 'under' : undefined };
}

export function milliseconds({ seconds, cutOff }: Timing): Figure {
  return { value: 1000 * seconds, bound: cutOff ? 'over' : undefined };
}

/** How many times as long the first took as the second. */
export function timesAsLong(one: Timing, other: Timing): Figure {
  if (one.cutOff && other.cutOff) return { value: NaN };
  const value = one.seconds / other.seconds;
  if (one.cutOff) return { value, bound: 'over' };
  return { value, bound: other.cutOff ? 'under' : undefined };
}

export function showMemory({ megabytes }: Timing): string {
  return show({ value: Math.round(megabytes) });
}
