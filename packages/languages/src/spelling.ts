/** The form in which words are looked up: lower case, NFC and a straight apostrophe. */
export function lookupForm(word: string, code: string): string {
  const lower = code === 'tr' ? word.toLocaleLowerCase('tr') : word.toLowerCase();
  return lower.normalize('NFC').replaceAll('’', "'");
}
