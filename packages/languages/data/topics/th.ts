import type { Recipe } from '../../scripts/recipe.js';

export default {
  vagueWords: `วัน สัปดาห์ เดือน ปี ชั่วโมง เวลา สิ่ง เรื่อง แบบ ครั้ง กรณี ตัวอย่าง ส่วน คน ร้อยละ รอบ จำนวน
    ลักษณะ สาเหตุ ผล ผู้ ระดับ`,
} satisfies Partial<Recipe>;
