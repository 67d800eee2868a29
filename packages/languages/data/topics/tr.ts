import type { Recipe } from '../../scripts/recipe.js';

export default {
  vagueWords: `pazartesi salı çarşamba perşembe cuma cumartesi ocak şubat mart nisan mayıs haziran temmuz ağustos
    eylül ekim kasım aralık gün hafta ay yıl saat yüzde şey tür şekil kez durum örnek zaman taraf`,
} satisfies Partial<Recipe>;
