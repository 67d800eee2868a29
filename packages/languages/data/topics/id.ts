import type { Recipe } from '../../scripts/recipe.js';

export default {
  vagueWords: `senin selasa rabu kamis jumat sabtu minggu januari februari maret april mei juni juli agustus
    september oktober november desember hari pekan bulan tahun jam persen hal jenis cara kali contoh bagian waktu
    orang`,
} satisfies Partial<Recipe>;
