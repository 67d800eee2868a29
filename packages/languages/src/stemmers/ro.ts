import { stemmer as stemCedillas } from '@orama/stemmers/romanian';

/** This version of Snowball knows only the older ş and ţ, and today's Romanian writes ș and ț. */
export function stemmer(word: string): string {
  return stemCedillas(word.replaceAll('ș', 'ş').replaceAll('ț', 'ţ'));
}
