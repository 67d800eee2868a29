import { getSystemErrorMap } from 'node:util';
import { isKeygistError, KeygistError } from '@keygist/core';

export function badUsage(message: string): KeygistError {
  return new KeygistError('INVALID_OPTION', message);
}

export function isBadUsage(error: unknown): error is KeygistError {
  return isKeygistError(error) && error.code === 'INVALID_OPTION';
}

/** The flag for one of the library's options: `minWords` is typed as `--min-words`. */
export function flagFor(option: string): string {
  return `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/** The readers' options whose flags have other names. */
const INPUT_OPTIONS = new Map([
  ['format', 'inputFormat'],
  ['groupField', 'groupBy'],
  ['keepFields', 'keep'],
]);

type Worded = Pick<KeygistError, 'code' | 'message' | 'wordedWith'>;

/** The code, and the message with each option called by its flag. */
export function inFlags({ code, message, wordedWith }: Worded, nameOf = flagFor): { code: string; message: string } {
  return { code, message: wordedWith?.((option) => nameOf(INPUT_OPTIONS.get(option) ?? option)) ?? message };
}

/** Any thrown value as a code and a message, with no stack. */
export function describeError(error: unknown, nameOf = flagFor): { code: string; message: string } {
  if (isKeygistError(error)) return inFlags(error, nameOf);
  const { errno = 0, message = String(error) } = (error ?? {}) as Partial<NodeJS.ErrnoException>;
  return { code: 'UNEXPECTED_ERROR', message: getSystemErrorMap().get(errno)?.[1] ?? message };
}

/** Does the step, and puts the place in front of the message of any error. */
export function at<Value>(place: string, step: () => Value): Value {
  try {
    return step();
  } catch (error) {
    const { code, message } = describeError(error);
    // Options have been checked by now, so a bad one came from the input.
    throw new KeygistError(isBadUsage(error) ? 'INVALID_RECORD' : code, `${place}: ${message}`);
  }
}
