import { getSystemErrorMap } from 'node:util';
import { isKeygistError, KeygistError } from '@keygist/core';

export function badUsage(message: string): KeygistError {
  return new KeygistError('INVALID_OPTION', message);
}

export function isBadUsage(error: unknown): error is KeygistError {
  return isKeygistError(error) && error.code === 'INVALID_OPTION';
}

/** Any thrown value as a code and a message, with no stack. */
export function describeError(error: unknown): { code: string; message: string } {
  if (isKeygistError(error)) return { code: error.code, message: error.message };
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
