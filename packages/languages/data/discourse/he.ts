import type { Recipe } from '../../scripts/recipe.js';

export default {
  backPointers: 'הוא היא הם הן זה זו זאת אלה אלו שם לדבריו לדבריה',
  connectives: 'אבל אך אולם לכן גם אז ואז בנוסף למשל לעומת_זאת עם_זאת כמו_כן לאחר_מכן',
  demonstratives: 'זה זו זאת אלה אלו',
  negations: 'לא אין אינו אינה אינם אינן אל ללא בלי מבלי ולא שלא ואין שאין שאינו מעולם',
  contrasts: 'לפני אחרי לאחר מעל מתחת יותר פחות כל כמה רק תמיד נגד בעד אם הוא היא',
  courtesies: /^(?:שלום[ ,!]|היי|בוקר טוב|ערב טוב|להתראות)|תודה/,
} satisfies Partial<Recipe>;
