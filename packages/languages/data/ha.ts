import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Hausa',
  remove: 'lokacin',
  add: `daga zuwa kan game idan domin saboda wanda wadda waɗanda wadanda wasu duk sosai ake aka an ana suna mu ku ke
    zai sa`,
  telltales: /[ɓɗƙƴ]|^'y|(?:nsa|nsu|rsa|rsu|[aiou]wa)$/,
} satisfies Recipe;
