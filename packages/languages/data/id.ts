import type { Recipe } from '../scripts/recipe.js';

export default {
  name: 'Indonesian',
  stemmer: '@orama/stemmers/indonesian',
  fold: '../folds/id.js',
  remove: `awal akhir bagian baik bapak baru bekerja besar bulan bung cara hari ibu jawab jawaban jumlah kasus kata
    keadaan kecil keinginan luar masa masalah panjang penting persoalan pertanyaan pihak rasa soal tahun tempat
    tengah tinggi umum waktu naik`,
  add: 'tsb dll dsb yg enam tujuh delapan sembilan sepuluh',
  abbreviations: 'dr drs prof ir h hj bpk sdr jl yth hlm',
  closingAbbreviations: 'dll dsb dst dkk tbk no',
  takenFor: 'ms',
} satisfies Recipe;
