type Wording = (nameOf: (option: string) => string) => string;

/**
 * A fault that the caller can mend. `code` is stable, and the message names the cause and the remedy.
 * The `INVALID_OPTION` code marks bad usage; every other code marks bad input.
 */
export class KeygistError extends Error {
  override readonly name = 'KeygistError';
  readonly code: string;
  /** The option at fault, if one is. */
  declare readonly option?: string;
  /** The message with each option called what `nameOf` calls it, such as its flag. */
  declare readonly wordedWith?: Wording;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function optionError(option: string, wordedWith: Wording): KeygistError {
  const message = wordedWith((name) => `"${name}"`);
  return Object.assign(new KeygistError('INVALID_OPTION', message), { option, wordedWith });
}

/** Goes by shape, because an outside extractor may throw from its own copy of this package. */
export function isKeygistError(error: unknown): error is KeygistError {
  return (error as Partial<KeygistError> | null | undefined)?.name === 'KeygistError';
}
