// Written by scripts/learn/inflection.ts from Universal Dependencies (CC BY-SA): Hindi-PUD.
import type { Recipe } from '../../scripts/recipe.js';

export default {
  baseEndings: `
    ं:0 ठी:0 ड़ा:3 ड़ी:3 र्ड्स:0 लना:0 सरी:0 ़:6 े:2 ्रे:6 ्स:7`,
  excludedBases: `
    ंग:ा ओं:नी ता:नीर ति:ा ना:नी या:नीर रण:ा री:तनकर ाई:नी ान:ाीर ार:तानकी िक:तानीर ित:ानकीर ीय:ाी ेट:ा ों:डो
    ्ट:ानी ्ड:ा ्त:ाी ्य:ानी ्स:ानी`,
  endings: `
    एं ओं ड़ा:डा तियों:ति धियों:धि र्ड्स:र्ड वीं:वाँ ़ियों:ी ाइयों:ाई ियां:ी ियों:ी े:ा ें ों ्रे:्रे`,
} satisfies Partial<Recipe>;
