import type { Recipe } from '../../scripts/recipe.js';

export default {
  vagueWords: `lunedì martedì mercoledì giovedì venerdì sabato domenica gennaio febbraio marzo aprile maggio giugno
    luglio agosto settembre ottobre novembre dicembre giorno settimana mese anno ora cento cosa tipo modo caso
    esempio parte momento gente`,
} satisfies Partial<Recipe>;
