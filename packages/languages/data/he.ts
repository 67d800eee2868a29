import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Hebrew',
  direction: 'rtl',
  remove: 'נגר עז דרך',
  add: `זו היו הייתה יהיו אינו אינה אינם כדי לאחר לפי ידי עוד כבר יותר ביותר מאוד אחד אחת שני שתי בו בה בהם ממנו ממנה
    כמה כאילו אלא אולם אילו עבור לגבי בעוד מאז תוך ללא וגם ולא שלא שהוא שהיא והוא ועל כזו`,
} satisfies Recipe;
