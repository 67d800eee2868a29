import type { Recipe } from '../../scripts/recipe.js';

export default {
  backPointers:
    '그 그는 그가 그의 그를 그녀는 그녀가 그녀의 그들은 그들이 그들의 이 이는 이를 이에 이것은 이것이 그것은 그것이 이런 그런 이러한 그러한 이들은 이곳은 여기에',
  connectives: '그러나 하지만 그런데 그리고 또 또한 그래서 따라서 그러므로 그래도 게다가 반면 한편 즉 예를_들어',
  demonstratives: '이런 그런 이러한 그러한 이를',
  // Negation is an ending here, so no list could be whole. With none, any stop word may be a negation.
  falsePointers: /^이 (?:논문|글|연구|책)/,
  courtesies: /^(?:안녕|반갑습니다)|감사합니다|감사드립니다|고맙습니다/,
} satisfies Partial<Recipe>;
