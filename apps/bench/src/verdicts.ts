import { type Figure, rounded, show } from './figures.js';
import type { Timing } from './measure.js';

/** Holds figures to their targets, and keeps a line for each miss. A figure that proves nothing is a miss. */
export class Verdicts {
  readonly misses: string[] = [];

  /** The figure as a table shows it. */
  atLeast(what: string, figure: Figure, least: number): string {
    return this.judge(what, figure, figure.bound !== 'under' && figure.value >= least, `at least ${rounded(least)}`);
  }

  /** The figure as a table shows it. */
  atMost(what: string, figure: Figure, most: number): string {
    return this.judge(what, figure, figure.bound !== 'over' && figure.value <= most, `at most ${rounded(most)}`);
  }

  /** The timing itself, once any failure is noted. */
  ran(what: string, timing: Timing): Timing {
    if (timing.failure) this.misses.push(`${what} failed: ${timing.failure}`);
    return timing;
  }

  private judge(what: string, figure: Figure, met: boolean, target: string): string {
    if (met) return show(figure);
    this.misses.push(`${what}: ${show(figure)}, and the target is ${target}`);
    return `**${show(figure)}, missed**`;
  }
}
