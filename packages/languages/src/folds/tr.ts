import { stemmer } from '@orama/stemmers/turkish';

/** The stem, after dropping the endings that an apostrophe sets off from a name: the `da` of `istanbul'da`. */
export function fold(word: string): string {
  const apostrophe = word.indexOf("'");
  return stemmer(apostrophe > 0 ? word.slice(0, apostrophe) : word);
}
