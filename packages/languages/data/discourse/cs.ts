import type { Recipe } from '../../scripts/recipe.js';

export default {
  backPointers: `on ona ono oni jeho její jejich ten ta to ti ty tento tato toto tyto tito takový taková takové tam`,
  connectives: 'ale a nebo však avšak proto tedy také navíc potom pak přesto naopak kromě_toho například',
  demonstratives: 'tento tato toto tyto tohoto této těchto',
  negations: 'ne není nejsou nebyl nebyla nebylo nelze nemá nikdy nic nikdo nikde žádný žádná žádné ani bez',
  contrasts: `před po nad pod více méně všechny některé jen pouze vždy proti pro pokud může musí je jsou byl byla
    bylo má lze dva tři`,
  falsePointers: /^t(?:ento|ato) (?:článek|práce|studie|kniha|rok|týden)/,
  courtesies: /^(?:ahoj|dobrý (?:den|večer)|vážen|na shledanou)|děkuj(?:i|u|eme)/,
} satisfies Partial<Recipe>;
