import type { Recipe } from '../../scripts/recipe.js';

export default {
  backPointers: 'เขา เธอ มัน พวกเขา ท่าน นี่ นั่น สิ่งนี้ เรื่องนี้ ที่นั่น',
  connectives: 'แต่ และ หรือ ดังนั้น จึง นอกจากนี้ อย่างไรก็ตาม ทั้งนี้ จากนั้น ต่อมา ส่วน เช่น',
  demonstratives: 'ดังกล่าว เหล่านี้',
  negations: 'ไม่ ไม่ได้ ไม่มี ไม่ใช่ มิ มิได้ ไร้ อย่า ห้าม ปราศจาก',
  contrasts: 'ก่อน หลัง บน ใต้ มาก น้อย กว่า ทุก บาง เท่านั้น ถ้า หาก อาจ ต้อง สอง สาม',
  courtesies: /^(?:สวัสดี|ลาก่อน)|ขอบคุณ/,
} satisfies Partial<Recipe>;
