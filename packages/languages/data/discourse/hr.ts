import type { Recipe } from '../../scripts/recipe.js';

export default {
  backPointers: `on ona ono oni one njegov njegova njezin njezina njihov njihova to taj ta ti te ovo ovaj ova ovi
    takav takva tamo`,
  connectives: 'ali a i ili no međutim zato stoga također zatim onda ipak osim_toga na_primjer naime',
  demonstratives: 'taj ovaj ovo tog toga tih',
  negations: 'ne nije nisu nisam nismo neće nema nikad nikada ništa nitko nigdje nijedan ni niti bez',
  contrasts: `prije poslije nakon iznad ispod više manje svi neki samo uvijek protiv za ako može mora on ona dva tri`,
  falsePointers: /^ov(?:aj|a|e) (?:članak|rad|studija|knjiga|godine|tjedan)/,
  courtesies: /^(?:bok|pozdrav|dobar dan|dobro jutro|poštovan|doviđenja)|\bhvala\b/,
} satisfies Partial<Recipe>;
