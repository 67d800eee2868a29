type ErrorCode = 'INVALID_OPTION' | 'INVALID_INPUT' | 'INPUT_TOO_LARGE';

/** Has the shape of the error in `@keygist/core`, on which this package does not depend. */
export class KeygistError extends Error {
  override readonly name = 'KeygistError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (Array.isArray(value)) return value.length === 0 ? 'an empty list' : 'a list';
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** An error about an option, which a caller can word again with its own name for it, such as a flag. */
export function optionError(option: string, wordedWith: (nameOf: (option: string) => string) => string): KeygistError {
  const message = wordedWith((name) => name);
  return Object.assign(new KeygistError('INVALID_OPTION', message), { option, wordedWith });
}

export function invalidOption(name: string, expected: string, value: unknown): KeygistError {
  return optionError(name, (nameOf) => `${nameOf(name)} must be ${expected}, not ${describe(value)}.`);
}

export function invalidInput(name: string, expected: string, value: unknown): KeygistError {
  return new KeygistError('INVALID_INPUT', `${name} must be ${expected}, not ${describe(value)}.`);
}

/** Refuses a job whose time grows with the square of the text, before it starts. */
export function limitWordPairs(metric: string, pairs: number, limit: number): void {
  if (pairs <= limit) return;
  throw new KeygistError(
    'INPUT_TOO_LARGE',
    `${metric} would compare ${pairs.toLocaleString('en')} pairs of words, and its limit is ` +
      `${limit.toLocaleString('en')}. Set a word limit, or leave this metric out.`,
  );
}
