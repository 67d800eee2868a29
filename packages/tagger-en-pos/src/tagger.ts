import { pennTagger, type Tagger } from '@keygist/core';
import { Tag as EnPos } from 'en-pos';
import { prepareSentence } from './prepare.js';
import { repairTags } from './repair.js';

function tagSentence(words: string[]): string[] {
  const prepared = prepareSentence(words);
  const tokens = prepared.map(({ token }) => token);
  const hints = prepared.map(({ guess }) => ({ pos: guess }));
  const { tags } = new EnPos(tokens, hints).initial().smooth();
  return repairTags(
    tokens,
    prepared.map(({ settled }, index) => settled ?? tags[index]),
  );
}

/** en-pos, a lexicon with transformation rules after Brill (1995). */
export const enPosTagger: Tagger = pennTagger('en-pos', tagSentence);
