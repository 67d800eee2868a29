import { tell } from '../terminal.js';

export type Fault = readonly [place: string, message: string];

/** Reports the records that a result leaves out. A fault that thousands share, such as a missing field, is told once. */
export class Faults {
  private readonly repeats = new Map<string, number>();

  add(faults: readonly Fault[]): void {
    for (const [place, message] of faults) {
      const repeats = this.repeats.get(message) ?? -1;
      if (repeats < 0) tell(`${place}: ${message}`);
      this.repeats.set(message, repeats + 1);
      process.exitCode = 1;
    }
  }

  finish(): void {
    for (const [message, repeats] of this.repeats) if (repeats > 0) tell(`and ${repeats} more: ${message}`);
  }
}
