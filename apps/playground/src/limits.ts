/** In characters. A text box is slow to edit well before the library is. */
export const MAX_TEXT = 500_000;
/** In characters, so that a collection fits in the tab's storage. */
export const MAX_COLLECTION = 2_000_000;
/** For all the files that are opened at once. */
export const MAX_BYTES = 20_000_000;

export function tooLarge(what: string, limit: number, unit = 'characters'): string {
  return `${what} is over the playground's limit of ${limit.toLocaleString('en')} ${unit}. Use a part of it, or the keygist command.`;
}
