import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Thai',
  repair: 'ํา:ำ',
  remove: '้ง วัน ผล เปิด เปิดเผย',
  add: `ฉัน ผม คุณ เธอ มัน ท่าน พวก พวกเขา ตน นี่ นั่น เหล่า เหล่านี้ ใด ใคร ไหน ทำไม อย่างไร เท่า เท่านั้น แค่ เพียง
    แก่ แด่ สู่ บน ใต้ จน จนถึง เกี่ยว เกี่ยวกับ ภายใน ดังนั้น ดังกล่าว เพราะว่า แม้ แม้ว่า ทั้งหมด อื่น อื่นๆ ๆ ฯลฯ
    กำลัง ควร สามารถ ได้แก่ ได้รับ ไม่ได้ ไม่มี ใช่ ใช้ ที่จะ ก็ได้ ครับ ค่ะ คะ นะ ล่ะ สอง สาม มากกว่า มากมาย ประมาณ
    อัน ตัว แต่ละ เหมือน`,
  // A lone consonant is an abbreviation, or a piece of a word that the segmenter does not know.
  boundWords: /^[ก-ฮ]$/,
} satisfies Recipe;
