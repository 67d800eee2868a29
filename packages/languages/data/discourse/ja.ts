import type { Recipe } from '../../scripts/recipe.js';

export default {
  backPointers:
    '彼 彼女 彼ら これ それ あれ これら それら この その あの ここ そこ こうした そうした このよう そのよう 同社 同氏',
  connectives:
    'しかし だが でも けれども ところが そして また さらに だから したがって そのため そこで それでも つまり 一方 例えば ただし なお',
  demonstratives: 'これ それ これら この その',
  // Negation is an ending here, so no list could be whole. With none, any stop word may be a negation.
  falsePointers: /^この(?:論文|記事|研究|本)/,
  courtesies: /^(?:こんにちは|こんばんは|おはよう|さようなら|お世話にな|お疲れ)|ありがと|よろしくお願い/,
} satisfies Partial<Recipe>;
