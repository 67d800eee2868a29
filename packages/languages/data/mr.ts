import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Marathi',
  remove: 'काम पाटील मुबी माहिती निर्ण्य',
  add: `किंवा परंतु आम्ही तुम्ही आपण त्यांनी त्यांना त्यांच्या यांनी यांच्या यांना जे जो जी जर साठी मध्ये नंतर पर्यंत
    सुद्धा देखील असते असतो असलेले करण्यात करण्यासाठी नाहीत सांगितले`,
  sentenceMarks: '|',
} satisfies Recipe;
