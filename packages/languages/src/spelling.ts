/** The form in which words are looked up: lower case, NFC and a straight apostrophe. */
export function lookupForm(word: string, casingLocale?: string): string {
  const lower = casingLocale ? word.toLocaleLowerCase(casingLocale) : word.toLowerCase();
  return lower.normalize('NFC').replaceAll('’', "'");
}
