// Written by scripts/learn/inflection.ts from Universal Dependencies (CC BY-SA): Hebrew-IAHLTwiki.
import type { Recipe } from '../../scripts/recipe.js';

export default {
  baseEndings: `
    גדולה:0 דירה:0 ה:8 ויה:0 ולת:7 ות:3 חדשה:0 חיים:9 טובה:0 י:6 יות:1 ים:1 כנסת:9 כתובת:9 מידתיות:9 מערכת:9
    קטנה:0 ראשונה:0 ריבית:9 רת:4 ת:1 תכלית:9`,
  excludedBases: `
    די:ה ום:יה ון:יהתר ור:יה ות:שקסע יה:ר ים:ת ין:ה יר:ה ית:מנדרל לה:י לי:ה נה:י ני:ה קה:י רה:י רי:ה רת:י תי:ה`,
  endings: `
    בת:ב וחות:וח ויה:וי ויות:ות ורות:ור ות:ה יות:י יית:ייה ימ ירי:יר ית:י כות:כות ליטות:ליטות מות:מ מרת:מרת
    ציות:ציה רונות:רונ רכי:רכ ת:ה`,
} satisfies Partial<Recipe>;
