const FIRST_DRAW_MILLISECONDS = 500;
const REDRAW_MILLISECONDS = 100;
const BAR_WIDTH = 24;
const ERASE_LINE = '\r\x1b[K';

export interface Terminal {
  isTTY?: boolean;
  columns?: number;
  write(text: string): unknown;
}

function bar(share: number): string {
  const filled = '#'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '-');
  return `[${filled}] ${String(Math.floor(share * 100)).padStart(3)}% `;
}

/** One line of progress, on a terminal only and not for a short job. It uses no timer, so it suits synchronous work. */
export class ProgressBar {
  private nextDraw = Date.now() + FIRST_DRAW_MILLISECONDS;
  private shown = false;

  constructor(private readonly terminal: Terminal) {}

  /** `share` runs from 0 to 1. Without it, only the label shows. */
  update(label: string, share?: number): void {
    if (!this.terminal.isTTY || Date.now() < this.nextDraw) return;
    this.nextDraw = Date.now() + REDRAW_MILLISECONDS;
    const line = share === undefined ? label : bar(share) + label;
    // A line that wrapped could not be erased.
    this.terminal.write(ERASE_LINE + line.slice(0, (this.terminal.columns || 80) - 1));
    this.shown = true;
  }

  /** Frees the line for other text. A later update draws it again. */
  clear(): void {
    if (this.shown) this.terminal.write(ERASE_LINE);
    this.shown = false;
  }
}
