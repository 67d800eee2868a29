/**
 * Sources of patterns for names in the Latin, Greek and Cyrillic scripts. Unicode's own classes would take longer to
 * compile than a short text takes to read.
 */
export const CAPITAL = '[A-ZÀ-ÞĀ-ȚΆ-ΫЀ-Я]';
const IN_WORD = String.raw`[\wÀ-ӿḀ-ỿ.'’-]`;
/** Up to three words with capitals, which end no sentence. */
export const PROPER_NAME = String.raw`${CAPITAL}${IN_WORD}{0,20}(?: ${CAPITAL}${IN_WORD}{0,20}){0,2}(?<!\.)`;
