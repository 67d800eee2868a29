import type { Recipe } from '../../scripts/recipe.js';

export default {
  backPointers: 'el ea ei ele acesta aceasta aceștia acestea acest această acești aceste asta acolo',
  connectives: `dar și sau însă totuși deci apoi astfel așadar de_asemenea în_plus prin_urmare de_exemplu în_schimb`,
  demonstratives: 'acest această acești aceste acestea',
  negations: 'nu n-a n-au niciodată nimic nimeni nicăieri niciun nicio nici fără',
  contrasts: `înainte după peste sub mai puțin toți toate unele doar mereu contra pentru dacă poate trebuie el ea doi
    două trei`,
  falsePointers: /^ace(?:st|astă) (?:articol|lucrare|studiu|raport|carte|an |săptămână)/,
  courtesies: /^(?:salut|bună (?:ziua|seara|dimineața)|stimat|la revedere)|mul[țţ]um(?:esc|im)/,
} satisfies Partial<Recipe>;
