import type { Keyword } from '@keygist/core';
import { describe, expect, it } from 'vitest';
import { keygist } from '../reports/command.js';
import { cutsWord, isNounPhrase, testBlocks } from '../reports/noun-phrases.js';

const FLOORS = [
  [95, 'de es fr id it nl pt ru sv'],
  [90, 'ar cs da el fa fi he hi hr ja ko no pl ro sl tr uk vi'],
  [87, 'th zh'],
] as const;
/** The languages whose words the tokenizer may cut. */
const MAY_BE_CUT = ['ja', 'th', 'vi', 'zh'];

/** The percentages of the default method's top tens that are noun phrases, and that cut none of the treebank's words. */
function measure(code: string) {
  const blocks = testBlocks(code);
  const input = blocks.map(({ text }, id) => JSON.stringify({ id, text })).join('\n');
  const options = ['--language', code, '--top', '10', '--input-format', 'jsonl', '--format', 'jsonl', '--jobs', '1'];
  const results = keygist(['keywords', ...options], input)
    .trim()
    .split('\n')
    .flatMap((line, id) => (JSON.parse(line).keywords as Keyword[]).map((keyword) => [blocks[id], keyword] as const));
  const percent = (test: typeof isNounPhrase) =>
    (100 * results.filter((each) => test(...each)).length) / results.length;
  return {
    keywords: results.length,
    blocks: blocks.length,
    share: percent(isNounPhrase),
    whole: 100 - percent(cutsWord),
  };
}

describe('the top ten on the test files', () => {
  it.each(FLOORS.flatMap(([floor, codes]) => codes.split(' ').map((code) => [code, floor] as const)))(
    '%s: at least %d in a hundred are noun phrases',
    (code, floor) => {
      const { keywords, blocks, share, whole } = measure(code);
      const mayBeCut = MAY_BE_CUT.includes(code);
      console.log(
        `${code}: ${share.toFixed(1)}% of ${keywords}${mayBeCut ? `; ${whole.toFixed(1)}% cut no word` : ''}`,
      );
      expect(keywords).toBeGreaterThan(7 * blocks);
      expect(share).toBeGreaterThanOrEqual(floor);
      if (mayBeCut) expect(whole).toBeGreaterThanOrEqual(96);
    },
  );
});
