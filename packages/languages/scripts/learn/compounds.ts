/** Learns which runs of Vietnamese syllables are one word. */
import { vietnamese } from '@keygist/languages/vi';
import { readTreebank, tally, writeLists } from './treebank.js';

const MOST_SYLLABLES = 4;

const asOneWord = new Map<string, number>();
const sideBySide = new Map<string, number>();
for (const { tokens } of readTreebank('vi')) {
  const words = tokens.map(([form]) => form.toLowerCase().normalize('NFC'));
  for (const word of words) if (/^\p{L}+(?: \p{L}+)+$/u.test(word)) tally(asOneWord, word);
  const syllables = words.join(' ').split(' ');
  for (let start = 0; start < syllables.length; start++) {
    for (let end = start + 2; end <= Math.min(start + MOST_SYLLABLES, syllables.length); end++)
      tally(sideBySide, syllables.slice(start, end).join(' '));
  }
}

/** One sighting is enough for a word that a stop word would cut. The tagger learns from the other rare ones. */
function isWorthListing([word, count]: [string, number]): boolean {
  const isCut = word.split(' ').some((syllable) => vietnamese.stopwords.has(syllable));
  return (count > 1 || isCut) && 2 * count >= (sideBySide.get(word) ?? Infinity);
}

const compounds = [...asOneWord].filter(isWorthListing).map(([word]) => word.replaceAll(' ', '_'));
writeLists('compounds', 'vi', { compounds: compounds.sort() });
