import type { Recipe } from '../../scripts/recipe.js';

export default {
  vagueWords: `poniedziałek wtorek środa czwartek piątek sobota niedziela styczeń stycznia luty marzec marca
    kwiecień kwietnia maj czerwiec lipiec sierpień sierpnia wrzesień września październik listopad
    grudzień grudnia dzień dni tydzień miesiąc rok lat godzina procent rzecz raz sposób przypadek
    przykład część czas zdanie sprawa sytuacja osoba liczba połowa powód`,
} satisfies Partial<Recipe>;
