import type { Recipe } from '../../scripts/recipe.js';

export default {
  backPointers: 'ia dia mereka beliau ini itu hal_ini hal_itu hal_tersebut di_sana menurutnya',
  connectives: `tetapi tapi namun dan atau jadi maka kemudian lalu selain_itu oleh_karena_itu karena_itu misalnya
    sebaliknya sementara_itu`,
  demonstratives: 'tersebut',
  negations: 'tidak tak bukan belum jangan tanpa tiada',
  contrasts: `sebelum sesudah setelah atas bawah lebih kurang semua beberapa hanya selalu jika bisa dapat harus sudah
    dua tiga`,
  courtesies: /^(?:halo|hai|selamat (?:pagi|siang|sore|malam)|sampai jumpa)\b|terima kasih/,
} satisfies Partial<Recipe>;
