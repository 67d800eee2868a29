import type { Recipe } from '../../scripts/recipe.js';
import { layoutFrom } from '../../scripts/layout.js';

export default {
  plainLabels: `nota consiglio suggerimento attenzione avviso importante esempio passo fonte riassunto definizione
    vantaggi svantaggi problema causa soluzione risultato ingredienti preparazione tempo data nome titolo prezzo
    luogo errore obiettivo`,
  firstPersons: 'io noi mio mia miei mi nostro nostra ho abbiamo penso',
  mailFields: 'da a oggetto data inviato',
  attribution: /Il .{3,200} ha scritto:$/,
  forwarding: /inoltrat?o|per conoscenza/i,
  smallPrint: /riservat|sede legale|dati personali|responsabilità/i,
  ...layoutFrom({
    greetings: /ciao|salve|gentil[ei]|car[oaie]|egregio|buongiorno|buonasera/,
    signOffs: /(?:cordiali|distinti) saluti|(?:un )?salut[oi]|cordialmente|a presto|grazie(?: mille)?|buona giornata/,
    figures: /fig(?:ura|\.)|tabella|grafico/,
    pointers: /leggi anche|vedi anche/,
    advertisements: /pubblicità/,
    pictures: /foto|immagine|crediti/,
    notices:
      /tutti i diritti (?:sono )?riservati|(?:© ?)?riproduzione riservata|quest[oa] (?:messaggio|e-?mail) [^.]{0,120}(?:riservat|confidenzial)|inviato da(?:l mio)? i(?:phone|pad)|(?:utilizziamo|questo sito utilizza) (?:i )?cookie/,
    abstracts: /sommario|riassunto|abstract/,
    references: /bibliografia|riferimenti(?: bibliografici)?/,
  }),
} satisfies Partial<Recipe>;
