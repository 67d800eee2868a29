import { analyze } from '@keygist/core';
import { Flag } from '@keygist/core/internal';
import { joinLines } from '../article.js';

/** Puts each paragraph on one line. A word that a line's end broke is written as the methods would read it. */
export function unwrapped(paragraphs: string[]): string[] {
  const joined = paragraphs.map((text) => joinLines(text.split(/(?<!\S[-‐\u00ad/])\n/)));
  if (!joined.some((text) => text.includes('\n'))) return joined;
  const wrapped = joined.join('\n\n');
  const { flags, starts, ends, words } = analyze(wrapped);
  let whole = '';
  let copied = 0;
  flags.forEach((flag, token) => {
    if (!(flag & Flag.Broken)) return;
    whole += wrapped.slice(copied, starts[token]) + words[token].text;
    copied = ends[token];
  });
  return (whole + wrapped.slice(copied)).split('\n\n').map((text) => text.replace(/\u00ad?\n/g, ''));
}
