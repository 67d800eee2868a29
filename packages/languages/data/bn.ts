import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Bengali',
  remove: 'উত্তর কাজ কাজে চেষ্টা দিন নতুন প্রাথমিক বন বক্তব্য ব্যবহার বিশেষ লক্ষ সাধারণ স্পষ্ট',
  add: 'একটা এক তিন সাথে তুই তোমরা আপনারা ছিলো',
  sentenceMarks: '|',
} satisfies Recipe;
