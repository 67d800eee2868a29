import type { Recipe } from '../../scripts/recipe.js';

export default {
  vagueWords: `pazartesi salı çarşamba perşembe cuma cumartesi ocak şubat mart nisan mayıs haziran temmuz ağustos
    eylül ekim kasım aralık gün hafta ay yıl saat yüzde şey tür şekil kez durum örnek zaman taraf
    kişi bölge konu neden ölçü bölüm yer sonuç süre`,
} satisfies Partial<Recipe>;
