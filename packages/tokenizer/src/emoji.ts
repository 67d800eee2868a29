import { matchEnd } from './characters.js';

/** One emoji, with its skin tone and whatever is joined to it. Signs such as © and ™ are text unless marked otherwise. */
const EMOJI =
  /\p{RI}{2}|(?![©®™↔-↪▪-◾](?!\ufe0f))\p{ExtPict}[\ufe0f\p{EMod}]?(?:\u200d\p{ExtPict}[\ufe0f\p{EMod}]?){0,6}/uy;

/** The end of the emoji at `index`, or `index` itself without one. */
export function emojiEnd(text: string, index: number): number {
  return matchEnd(EMOJI, text, index);
}
