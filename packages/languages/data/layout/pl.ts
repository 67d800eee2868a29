import type { Recipe } from '../../scripts/recipe.js';
import { layoutFrom } from '../../scripts/layout.js';

export default {
  plainLabels: `uwaga wskazówka ważne przykład krok źródło podsumowanie definicja zalety wady problem przyczyna
    rozwiązanie wynik składniki przygotowanie czas data nazwa tytuł cena miejsce błąd cel`,
  firstPersons: 'ja my mój moja moje mnie mi nas nasz jestem mam myślę',
  mailFields: 'od do temat data wysłano dw',
  attribution: /(?=.{0,30}\d).{3,200} (?:pisze|napisał(?:a|\(-?a\))?):$/,
  forwarding: /przekazan|do wiadomości/i,
  smallPrint: /poufn|sąd rejonowy|danych osobowych/i,
  ...layoutFrom({
    greetings: /cześć|witam|dzień dobry|szanown[yai]|drog[ia]/,
    signOffs: /pozdrawiam(?: serdecznie)?|pozdrowienia|z poważaniem|z wyrazami szacunku|dziękuję/,
    figures: /rys(?:unek|\.)|tab(?:ela|\.)|wykres/,
    pointers: /czytaj (?:też|także|więcej)|zobacz (?:też|także)/,
    advertisements: /reklama/,
    pictures: /zdjęcie|foto?/,
    notices: /wszelkie prawa zastrzeżone|(?:ta|niniejsza) wiadomość [^.]{0,120}poufn|wysłane z (?:mojego )?iphone/,
    abstracts: /streszczenie|abstrakt|abstract/,
    references: /bibliografia|literatura|piśmiennictwo|przypisy/,
  }),
} satisfies Partial<Recipe>;
