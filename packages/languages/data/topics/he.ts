import type { Recipe } from '../../scripts/recipe.js';

export default {
  vagueWords: `ינואר פברואר מרץ אפריל מאי יוני יולי אוגוסט ספטמבר אוקטובר נובמבר דצמבר יום ימים שבוע חודש שנה שנת
    שנים שעה אחוז דבר סוג אופן פעם מקרה דוגמה חלק זמן סיבה מטר`,
} satisfies Partial<Recipe>;
